package parlour.games.texty.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.Writer;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.core.Names;
import parlour.games.texty.TextyRules;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextySetup;
import parlour.history.Csv;
import parlour.history.History;
import parlour.history.MatchKey;
import parlour.history.Order;
import parlour.history.PlayedMatch;
import parlour.history.RoundFilter;
import parlour.match.Journal;
import parlour.match.Match;
import parlour.match.Matches;
import parlour.match.StoreException;
import parlour.words.Formulas;

/** Every question that people have been asked. Questions are known by their text, so editing a pack loses nothing. */
public final class QuestionReport {
    private final List<PupilAnswer> answers;

    private QuestionReport(List<PupilAnswer> answers) {
        this.answers = answers;
    }

    /** Replays every run in the history, finished or not. It blocks. */
    public static QuestionReport read(History history, Matches matches) {
        List<PupilAnswer> answers = new ArrayList<>();
        for (PlayedMatch run : history.matches(RoundFilter.ALL.ofGame(TextyRules.ID), new Order<>(MatchKey.WHEN, true))
                .first(Integer.MAX_VALUE)) {
            replayed(matches, run.id())
                    .filter(match -> !match.header().lineup().people().isEmpty())
                    .ifPresent(match -> match.engine()
                            .askedRiddles()
                            .forEach(riddle -> answers.add(new PupilAnswer(run.player1(), riddle))));
        }
        return new QuestionReport(answers);
    }

    /** Only this pack's questions. */
    public QuestionReport of(Pack pack) {
        Set<String> questions = pack.riddles().stream()
                .map(riddle -> PupilAnswer.plain(riddle.question()))
                .collect(Collectors.toSet());
        return where(answer -> questions.contains(answer.question()));
    }

    public QuestionReport ofPupil(String pupil) {
        return where(answer -> Names.same(answer.pupil(), pupil));
    }

    /** The hardest first. */
    public List<QuestionFigures> byQuestion() {
        return rows(
                        PupilAnswer::question,
                        same -> QuestionFigures.of(same.get(0).question(), "", same))
                .sorted(Comparator.comparingDouble(QuestionFigures::share))
                .toList();
    }

    /** In the order of their names. */
    public List<QuestionFigures> byPupil() {
        return rows(
                        answer -> Names.key(answer.pupil()),
                        same -> QuestionFigures.of("", same.get(0).pupil(), same))
                .toList();
    }

    /** A row for each question, or for each pupil and question. Typed text stays text in a spreadsheet. */
    public void write(Writer out, boolean eachPupil) {
        CsvWriter csv = Csv.writer(out);
        int columns = eachPupil ? 8 : 7;
        csv.writeRecord(List.of(
                        "question",
                        "asked",
                        "right_first_time",
                        "hinted",
                        "given_up",
                        "wrong_answers",
                        "solved",
                        "pupil")
                .subList(0, columns));
        for (String pupil :
                eachPupil ? byPupil().stream().map(QuestionFigures::pupil).toList() : List.of("")) {
            for (QuestionFigures row : (eachPupil ? ofPupil(pupil) : this).byQuestion()) {
                csv.writeRecord(List.of(
                                Formulas.guard(row.question()),
                                Integer.toString(row.asked()),
                                Integer.toString(row.rightFirstTime()),
                                Integer.toString(row.hinted()),
                                Integer.toString(row.givenUp()),
                                Formulas.guard(row.wrongAnswers()),
                                Integer.toString(row.solved()),
                                Formulas.guard(pupil))
                        .subList(0, columns));
            }
        }
    }

    private QuestionReport where(Predicate<PupilAnswer> wanted) {
        return new QuestionReport(answers.stream().filter(wanted).toList());
    }

    private Stream<QuestionFigures> rows(
            Function<PupilAnswer, String> key, Function<List<PupilAnswer>, QuestionFigures> figures) {
        return answers.stream().collect(Collectors.groupingBy(key, TreeMap::new, Collectors.toList())).values().stream()
                .map(figures);
    }

    /** A run that damage has left unable to replay has no answers to give. */
    private static Optional<Match<TextySetup, Move, TextyEngine>> replayed(Matches matches, String id) {
        try {
            return Optional.of(Match.resume(matches.load(id).join(), Journal.NOWHERE, Clock.systemUTC())
                    .as(TextyRules.class));
        } catch (StoreException | CompletionException failure) {
            if (StoreException.behind(failure)
                    .filter(fault -> !fault.stopsSaving())
                    .isEmpty()) {
                throw failure;
            }
            return Optional.empty();
        }
    }
}
