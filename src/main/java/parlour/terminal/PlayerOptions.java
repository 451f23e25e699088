package parlour.terminal;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import parlour.core.Lineup;
import parlour.core.Player;
import parlour.core.Seat;
import picocli.CommandLine.Option;

/** The names of two people. */
public final class PlayerOptions {
    @Option(names = "--player1", paramLabel = "NAME", description = "The first player's name (default: Player 1).")
    private @Nullable String one;

    @Option(names = "--player2", paramLabel = "NAME", description = "The second player's name (default: Player 2).")
    private @Nullable String two;

    public boolean named(Seat seat) {
        return (seat == Seat.ONE ? one : two) != null;
    }

    public Player person(Seat seat) {
        return Player.person(Objects.requireNonNullElse(seat == Seat.ONE ? one : two, "Player " + seat.number()));
    }

    public Lineup lineup() {
        return Lineup.of(person(Seat.ONE), person(Seat.TWO));
    }
}
