package parlour.games.pong.bot;

import java.util.List;
import java.util.stream.LongStream;
import parlour.core.Agent;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.games.pong.PongRules;
import parlour.games.pong.engine.Ball;
import parlour.games.pong.engine.Bat;
import parlour.games.pong.engine.Dim;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.engine.Steer;

/**
 * A script with no delay and no error that meets every ball with the same place on its bat.
 *
 * @param place from -1, the very top, to 1
 */
public record RepeatedShot(Reflexes reflexes, double place) {
    private static final int MOST_TICKS = 20 * 60 * Field.TICKS_PER_SECOND;

    public enum Reflexes {
        /** Keeps level with the ball. */
        FOLLOWS,
        /** Goes to where the ball will arrive, and waits there for the next. */
        FORESEES,
        /** The same, and goes back to the middle in between. */
        FORESEES_AND_RECOVERS
    }

    /** Matches of Arcade to 11, as they ended or as they stood after twenty minutes. */
    public List<PongEngine> against(Level level, int matches) {
        return against(level.player(), matches);
    }

    public List<PongEngine> against(Player opponent, int matches) {
        return LongStream.range(0, matches)
                .mapToObj(seed -> play(opponent, seed))
                .toList();
    }

    private PongEngine play(Player opponent, long seed) {
        PongEngine engine = new PongEngine(PongSetup.plain(Mode.ARCADE, 11), seed);
        Agent<Steer> computer = new PongRules(Mode.ARCADE).computer(opponent, Seat.TWO, engine, seed);
        while (engine.outcome().isEmpty() && engine.ticks() < MOST_TICKS) {
            engine.apply(List.of(steer(engine), computer.nextInput().orElseThrow()), event -> {});
        }
        return engine;
    }

    private Steer steer(PongEngine engine) {
        Ball ball = engine.balls().get(0);
        Bat bat = engine.bat(Seat.ONE);
        int offset = (int) (place * (bat.half(Dim.Y) + ball.half(Dim.Y) - Field.UNIT));
        if (reflexes == Reflexes.FOLLOWS) {
            return engine.toward(Seat.ONE, 0, ball.at(Dim.Y) + ball.speed(Dim.Y) - offset);
        }
        if (ball.toward() == Seat.ONE) {
            int face = bat.at(Dim.X) + bat.half(Dim.X) + ball.half(Dim.X);
            return engine.toward(Seat.ONE, 0, new Flight(ball, face).arrival(Dim.Y) - offset);
        }
        return reflexes == Reflexes.FORESEES ? Steer.STILL : engine.toward(Seat.ONE, 0, Field.HEIGHT / 2);
    }
}
