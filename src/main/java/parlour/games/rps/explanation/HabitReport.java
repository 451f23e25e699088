package parlour.games.rps.explanation;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlour.core.Lineup;
import parlour.core.Seat;
import parlour.games.rps.engine.Exchange;
import parlour.games.rps.engine.OpponentKind;
import parlour.games.rps.engine.Step;
import parlour.games.rps.engine.Throw;
import parlour.games.rps.engine.ThrowPair;
import parlour.words.Words;

/** What the end of a match tells, in words: the person's habits, and Creature's. */
public final class HabitReport {
    private final Words words;

    public HabitReport(Words words) {
        this.words = withInsight(words);
    }

    /** The game's words, with those for reasons and habits. */
    public static Words withInsight(Words words) {
        return words.with("parlour.games.rps.insight");
    }

    /** Creature's habit, and how often the record shows it kept to it. Empty for any other opponent. */
    public Optional<String> secret(Lineup players, List<Exchange> exchanges) {
        return OpponentKind.habitOf(players.in(Seat.TWO)).map(habit -> {
            List<ThrowPair> past = exchanges.stream()
                    .map(exchange -> new ThrowPair(exchange.computer(), exchange.human()))
                    .toList();
            List<Boolean> kept = IntStream.range(0, past.size())
                    .boxed()
                    .flatMap(i -> habit
                            .after(past.subList(0, i))
                            .map(due -> due == past.get(i).own())
                            .stream())
                    .toList();
            return words.say(
                    kept.isEmpty() ? "secret.unshown" : "secret",
                    words.name("habit", habit),
                    Collections.frequency(kept, true),
                    kept.size(),
                    players.name(Seat.TWO));
        });
    }

    /** A line for each habit that is beyond chance, or one that says there is none. */
    public String findings(List<Tendency> tendencies) {
        String found = tendencies.stream()
                .flatMap(tendency -> habit(tendency).stream())
                .collect(Collectors.joining("\n"));
        return found.isEmpty() ? words.say("found.none") : found;
    }

    /** The habit that the counts show, if they show one. */
    public Optional<String> habit(Tendency tendency) {
        return tendency.finding()
                .map(finding -> words.say(
                        (tendency.occasion() == Tendency.Occasion.ANY ? "found.throw." : "found.step.")
                                + (finding.favoured() ? "favoured" : "avoided"),
                        words.name("occasion", tendency.occasion()),
                        tendency.occasion() == Tendency.Occasion.ANY
                                ? words.name("word", Throw.of(finding.index()))
                                : words.name("found.step", Step.of(finding.index())),
                        words.say("timesIn", tendency.counts().get(finding.index()), tendency.total())));
    }
}
