package parlour.games.rps.ui;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import parlour.audio.Effect;
import parlour.core.Outcome;
import parlour.core.Round;
import parlour.core.Seat;
import parlour.games.rps.RpsRules;
import parlour.games.rps.engine.OpponentKind;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.explanation.HabitGuesses;
import parlour.ui.MatchOwner;
import parlour.ui.play.Ending;
import parlour.ui.play.MatchViewModel;
import parlour.ui.setup.NamePickerViewModel;
import parlour.words.Words;

/**
 * How a match of Scissor Stone Cloth ends, in either mode.
 *
 * @param rounds all that were played, oldest first
 * @param guesses empty between two people
 */
record RpsEnding(
        MatchViewModel<RpsSetup, ?, ?> match,
        Supplier<Stream<Round>> rounds,
        Optional<HabitGuesses> guesses,
        NamePickerViewModel lobby)
        implements Ending {
    private static final int GREAT_DEFICIT = 2;
    private static final int GREAT_RUN = 3;

    @Override
    public String highlight() {
        Words words = match.words();
        return guesses.flatMap(HabitGuesses::namedAfter)
                .map(after -> words.say("end.named", match.name(Seat.ONE), after))
                .or(() -> match.winner().map(this::describeWin))
                .orElse("");
    }

    @Override
    public Effect fanfare() {
        return RpsSounds.FANFARE;
    }

    /** The next opponent up, for a person who has beaten one. */
    @Override
    public Optional<MatchOwner.Suggestion> suggestion() {
        return OpponentKind.of(match.lineup().in(Seat.TWO))
                .filter(beaten -> match.winner().equals(Optional.of(Seat.ONE)))
                .flatMap(OpponentKind::harder)
                .map(next -> new MatchOwner.Suggestion(match.words().say("end.harder", next.playerName()), seed -> {
                    lobby.keepOpponent(Seat.TWO, next.player(seed));
                    return new RpsRules()
                            .plan(
                                    match.current().header().setup(),
                                    match.lineup().with(Seat.TWO, next.player(seed)),
                                    seed);
                }));
    }

    private String describeWin(Seat winner) {
        Words words = match.words();
        int run = longestRun(winner);
        return Ending.comeback(rounds.get().map(Round::score), winner, GREAT_DEFICIT)
                .map(worst -> words.say("end.comeback", match.name(winner), worst.one(), worst.two()))
                .orElseGet(() -> run >= GREAT_RUN
                        ? words.say("end.run", match.name(winner), run)
                        : words.say(
                                Ending.comeback(rounds.get().map(Round::score), winner, 1)
                                                .isEmpty()
                                        ? "end.neverBehind"
                                        : "end.close",
                                match.name(winner)));
    }

    private int longestRun(Seat seat) {
        int longest = 0;
        int run = 0;
        for (Round round : rounds.get().toList()) {
            run = round.outcome() == Outcome.wonBy(seat) ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        return longest;
    }
}
