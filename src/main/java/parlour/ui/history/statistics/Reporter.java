package parlour.ui.history.statistics;

import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.core.Detail;
import parlour.core.Player;
import parlour.core.Rules;
import parlour.history.Best;
import parlour.history.Feat;
import parlour.history.Form;
import parlour.history.PlayedMatch;
import parlour.history.Result;
import parlour.history.Statistics;
import parlour.history.Timeline;
import parlour.ui.history.wording.DayPattern;
import parlour.ui.history.wording.HistoryWords;
import parlour.words.Words;

/** Says which records there are, and puts statistics into words. */
final class Reporter {
    private final HistoryWords names;
    private final Words words;

    Reporter(HistoryWords names) {
        this.names = names;
        words = names.shared();
    }

    /** Three for every set of rules, less any whose name is blank, and one for each amount that the bundle names a record for. */
    List<Feat> feats() {
        List<Feat> feats = new ArrayList<>();
        for (Rules<?, ?, ?> rules : names.catalogue().rules()) {
            Stream.of(Feat.Measure.values())
                    .map(measure -> new Feat.OfMatch(rules.key(), measure))
                    .filter(feat -> name(feat).isPresent())
                    .forEach(feats::add);
            List<Detail> details = rules.details();
            IntStream.range(0, details.size())
                    .filter(i -> details.get(i).kind() == Detail.Kind.AMOUNT)
                    .mapToObj(i -> new Feat.OfRound(rules.key(), i))
                    .filter(feat -> name(feat).isPresent())
                    .forEach(feats::add);
        }
        return feats;
    }

    Report of(Statistics statistics) {
        Timeline timeline = statistics.timeline();
        DateTimeFormatter label = switch (timeline.step()) {
            case MONTHS, YEARS -> DateTimeFormatter.ofPattern(words.name("history.step.pattern", timeline.step()));
            default -> DayPattern.of(Locale.getDefault(Locale.Category.FORMAT));
        };
        return new Report(
                statistics.own().isPresent(),
                statistics.own().map(own -> tiles(statistics, own)).orElseGet(() -> tiles(statistics)),
                standings(statistics.table()),
                statistics.records().stream().map(this::line).toList(),
                words.name("history.step", timeline.step()),
                timeline.periods().stream()
                        .map(period -> label.format(period.start()))
                        .toList(),
                statistics.own().isPresent() ? results(timeline) : games(timeline));
    }

    /** Under names that tell a computer from a person. */
    private List<Form> standings(List<Form> table) {
        List<Player> all = table.stream().map(Form::player).toList();
        return table.stream()
                .map(form -> form.named(names.name(form.player(), all)))
                .toList();
    }

    private List<Report.Tile> tiles(Statistics statistics) {
        return List.of(
                played(statistics),
                tile(statistics.rounds(), "history.rounds", words.say("history.tile.inMatches", statistics.matches())),
                leaders(statistics.table(), Form::won, "history.tile.mostWins"),
                leaders(statistics.table(), Form::bestStreak, "history.tile.bestStreak"));
    }

    /** A lead that is shared says so. */
    private Report.Tile leaders(List<Form> table, ToIntFunction<Form> figure, String key) {
        int best = table.stream().mapToInt(figure).max().orElse(0);
        List<String> level = table.stream()
                .filter(form -> best > 0 && figure.applyAsInt(form) == best)
                .map(Form::name)
                .toList();
        return tile(
                best,
                key,
                level.isEmpty()
                        ? ""
                        : words.say(
                                "history.tile.leaders", level.get(0), level.get(level.size() - 1), level.size() - 1));
    }

    private List<Report.Tile> tiles(Statistics statistics, Form own) {
        return List.of(
                played(statistics),
                tile(
                        own.won(),
                        "history.tile.won",
                        words.say("history.tile.share", own.share(), own.lost(), own.drawn())),
                tile(Math.abs(own.streak()), "history.tile.streak", words.say("history.tile.run", own.streak())),
                tile(own.bestStreak(), "history.tile.bestStreak", words.say("history.tile.run", own.bestStreak())));
    }

    private Report.Tile played(Statistics statistics) {
        return tile(
                statistics.finished(),
                "history.tile.played",
                words.say("history.tile.unfinished", statistics.matches() - statistics.finished()));
    }

    private Report.Tile tile(long figure, String key, String note) {
        return new Report.Tile(words.number(figure), words.say(key), note);
    }

    private Report.Line line(Best best) {
        PlayedMatch match = best.match();
        return new Report.Line(
                name(best.feat()).orElseThrow(),
                words.number(best.value()),
                words.say(
                        "history.outcome", names.title(match.rules()), names.versus(match.player1(), match.player2())),
                match);
    }

    private Optional<String> name(Feat feat) {
        return feat instanceof Feat.OfRound round
                ? names.ofRules(
                        feat.rules(),
                        "record."
                                + names.catalogue()
                                        .details(feat.rules())
                                        .get(round.index())
                                        .name())
                : names.ofRules(feat.rules(), "history.record." + ((Feat.OfMatch) feat).measure())
                        .filter(name -> !name.isEmpty());
    }

    private List<Report.Series> results(Timeline timeline) {
        return Stream.of(Result.WON, Result.DRAWN, Result.LOST)
                .map(result -> new Report.Series(
                        words.name("history.form", result),
                        result.name().toLowerCase(Locale.ROOT),
                        counts(timeline, result.name())))
                .toList();
    }

    private List<Report.Series> games(Timeline timeline) {
        return names.games().stream()
                .map(game -> new Report.Series(names.title(game), game, counts(timeline, game)))
                .filter(series -> series.counts().stream().anyMatch(count -> count > 0))
                .toList();
    }

    private static List<Integer> counts(Timeline timeline, String series) {
        return timeline.periods().stream().map(period -> period.count(series)).toList();
    }
}
