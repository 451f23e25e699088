package parlour.night;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import parlour.core.Fact;
import parlour.core.Lineup;
import parlour.core.Outcome;
import parlour.core.Round;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.history.RecordKind;
import parlour.history.RecordNames;
import parlour.match.SavedMatch;
import parlour.match.TimedRound;
import parlour.words.Words;

/** Finds a night's honours in the rounds of its matches. Only matches with a person in them can earn one. */
public final class Honours {
    private static final int MOST = 4;

    private final List<SavedMatch<?, ?, ?>> matches;
    private final Words words;
    private final Function<String, Words> wordsOfGame;

    private record Candidate(double size, Honour honour) {}

    private Honours(List<SavedMatch<?, ?, ?>> matches, Words words, Function<String, Words> wordsOfGame) {
        this.matches = matches.stream()
                .filter(match -> !match.header().lineup().people().isEmpty())
                .toList();
        this.words = words;
        this.wordsOfGame = wordsOfGame;
    }

    /** The biggest comeback, one record of each game, and the biggest win, as far as there are any. */
    public static List<Honour> of(List<SavedMatch<?, ?, ?>> matches, Words words, Function<String, Words> wordsOfGame) {
        return new Honours(matches, words, wordsOfGame).find();
    }

    private List<Honour> find() {
        Stream<Function<SavedMatch<?, ?, ?>, Stream<Candidate>>> records = matches.stream()
                .map(match -> match.header().game())
                .distinct()
                .map(game -> match -> match.header().game().equals(game) ? records(match) : Stream.empty());
        return Stream.of(Stream.of(best(this::comebacks)), records.map(this::best), Stream.of(best(this::wins)))
                .flatMap(honours -> honours.flatMap(Optional::stream))
                .limit(MOST)
                .toList();
    }

    private Optional<Honour> best(Function<SavedMatch<?, ?, ?>, Stream<Candidate>> candidates) {
        return matches.stream()
                .flatMap(candidates)
                .filter(candidate -> candidate.size() > 0)
                .max(Comparator.comparingDouble(Candidate::size))
                .map(Candidate::honour);
    }

    /** Measured against the winning score, so that games of any scale compare. */
    private Stream<Candidate> comebacks(SavedMatch<?, ?, ?> match) {
        return winner(match).stream()
                .flatMap(winner -> rounds(match).map(round -> {
                    int behind =
                            round.score().of(winner.other()) - round.score().of(winner);
                    return new Candidate(
                            (double) behind
                                    / Math.max(
                                            behind,
                                            Math.max(1, match.standing().score().of(winner))),
                            new Honour(
                                    words.say("honour.comeback"),
                                    describe("honour.comeback.detail", match, winner, round.score()),
                                    match.header().id(),
                                    round.number()));
                }));
    }

    private Stream<Candidate> wins(SavedMatch<?, ?, ?> match) {
        Score score = match.standing().score();
        return winner(match).stream()
                .map(winner -> new Candidate(
                        Math.abs(score.lead()) / (Math.abs(score.one()) + Math.abs(score.two()) + 1.0),
                        new Honour(
                                words.say("honour.win"),
                                describe("honour.win.detail", match, winner, score),
                                match.header().id(),
                                1)));
    }

    /** For the first amount in a round that its game keeps a record of. */
    private Stream<Candidate> records(SavedMatch<?, ?, ?> match) {
        Lineup players = match.header().lineup();
        Words game = wordsOfGame.apply(match.header().game());
        return RecordNames.of(match.header().rules(), game).entrySet().stream()
                .filter(named -> named.getKey() instanceof RecordKind.OfRound)
                .limit(1)
                .flatMap(named -> rounds(match).map(round -> {
                    long amount =
                            ((Fact.Amount) round.facts().get(((RecordKind.OfRound) named.getKey()).index())).value();
                    String detail = words.say("honour.record", amount, players.name(Seat.ONE), players.name(Seat.TWO));
                    return new Candidate(
                            (double) amount,
                            new Honour(named.getValue(), detail, match.header().id(), round.number()));
                }));
    }

    private String describe(String key, SavedMatch<?, ?, ?> match, Seat winner, Score score) {
        Lineup players = match.header().lineup();
        return words.say(
                key,
                players.name(winner),
                words.number(score.of(winner)),
                words.number(score.of(winner.other())),
                players.name(winner.other()));
    }

    private static Optional<Seat> winner(SavedMatch<?, ?, ?> match) {
        return match.standing()
                .status()
                .outcome()
                .flatMap(Outcome::winner)
                .filter(seat -> match.header().rules().seats() == 2);
    }

    private static Stream<Round> rounds(SavedMatch<?, ?, ?> match) {
        return match.rounds().stream().map(TimedRound::round);
    }
}
