package parlour.games.rps.explanation;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import parlour.core.Lineup;
import parlour.core.Seat;
import parlour.games.rps.engine.Habit;
import parlour.games.rps.engine.OpponentKind;
import parlour.words.Words;

/** A person's attempts to name Creature's habit. They have one a round, so that the list cannot just be run through. */
public final class HabitGuesses {
    private final Optional<Habit> habit;
    private final Words words;
    private final Set<Habit> ruledOut = EnumSet.noneOf(Habit.class);
    private int lastRound = -1;
    private boolean named;

    public HabitGuesses(Lineup players, Words words) {
        habit = OpponentKind.habitOf(players.in(Seat.TWO));
        this.words = HabitReport.withInsight(words);
    }

    /** Those that are still open: none against another opponent, or once it has been named. */
    public List<Habit> choices() {
        return habit.isEmpty() || named
                ? List.of()
                : Stream.of(Habit.values())
                        .filter(each -> !ruledOut.contains(each))
                        .toList();
    }

    public boolean mayGuess(int roundsPlayed) {
        return !choices().isEmpty() && roundsPlayed > lastRound;
    }

    /** The rounds that it took, if the habit has been named. */
    public Optional<Integer> namedAfter() {
        return Optional.of(lastRound).filter(rounds -> named);
    }

    public String describe(Habit choice) {
        return words.name("habit", choice);
    }

    /** Says how it went. */
    public String guess(Habit guessed, int roundsPlayed) {
        if (!mayGuess(roundsPlayed)) {
            return words.say(choices().isEmpty() ? "guess.none" : "guess.wait");
        }
        lastRound = roundsPlayed;
        named = habit.equals(Optional.of(guessed));
        ruledOut.add(guessed);
        return words.say(named ? "guess.right" : "guess.wrong", describe(guessed));
    }
}
