package parlour.games.pong.bot;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import parlour.core.Agent;
import parlour.core.Checksum;
import parlour.core.Player;
import parlour.core.Rng;
import parlour.core.Seat;
import parlour.games.pong.engine.Ball;
import parlour.games.pong.engine.Bat;
import parlour.games.pong.engine.Dim;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.Steer;

/**
 * The daily challenge's opponent. It remembers nothing, so it plays alike however often a match is resumed, and its
 * moves can be checked. Never retune it: add a version.
 */
public record DailyOpponent(Seat seat, PongEngine engine, long seed) implements Agent<Steer> {
    public static final Player PLAYER = Player.computer("pong", "Daily", Map.of("daily", "1"));

    /** It waits in the middle until the ball is this near. */
    private static final int SIGHT = Field.WIDTH * 2 / 3;

    /** Its greatest error, in hundredths of half a bat: on a serve, and added by each return. */
    private static final int FIRST_ERROR = 105;

    private static final int ERROR_PER_HIT = 14;

    public static boolean is(Player player) {
        return player.parameters().equals(PLAYER.parameters());
    }

    @Override
    public Optional<Steer> nextInput() {
        Bat bat = engine.bat(seat);
        Dim sideways = engine.setup().mode().sideways();
        Optional<Flight> coming = engine.balls().stream()
                .filter(ball -> ball.toward() == seat && Math.abs(ball.at(Dim.X) - bat.at(Dim.X)) < SIGHT)
                .map(ball -> new Flight(ball, bat.at(Dim.X)))
                .filter(flight -> flight.ticks() > 0)
                .min(Comparator.comparingDouble(Flight::ticks));
        ToIntFunction<Dim> target = dim -> dim == Dim.X
                ? bat.at(dim)
                : coming.map(flight -> flight.arrival(dim) + error(flight.ball(), dim))
                        .orElse(dim.size() / 2);
        return Optional.of(engine.toward(seat, target.applyAsInt(sideways), target.applyAsInt(Dim.Y)));
    }

    /** The same throughout one approach of the ball. */
    private int error(Ball ball, Dim dim) {
        Rng rng = new Rng(new Checksum()
                .add(seed)
                .add(engine.score())
                .add(ball.hits())
                .add(dim)
                .value());
        int most = FIRST_ERROR + ERROR_PER_HIT * ball.hits();
        return engine.bat(seat).half(dim) / 100 * rng.between(-most, most);
    }
}
