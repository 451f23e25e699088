package parlour.bench.pong;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import parlour.core.Outcome;
import parlour.games.pong.bot.RepeatedShot;
import parlour.games.pong.engine.Level;

/** Whether any one shot, played again and again with perfect reflexes, beats Expert. See docs/performance.md. */
public final class PongShotsBenchmark {
    private static final int MATCHES = Integer.getInteger("bench.rounds", 20);

    private PongShotsBenchmark() {}

    public static void main(String[] arguments) {
        for (RepeatedShot.Reflexes reflexes : RepeatedShot.Reflexes.values()) {
            System.out.printf(
                    Locale.ROOT,
                    "%s: place on the bat, and matches won, lost and unfinished of %d%n",
                    reflexes,
                    MATCHES);
            for (int tenths = -10; tenths <= 10; tenths++) {
                Map<Optional<Outcome>, Long> results =
                        new RepeatedShot(reflexes, tenths / 10.0).against(Level.EXPERT, MATCHES);
                System.out.printf(
                        Locale.ROOT,
                        "%5.1f %3d %3d %3d%n",
                        tenths / 10.0,
                        results.getOrDefault(Optional.of(Outcome.ONE), 0L),
                        results.getOrDefault(Optional.of(Outcome.TWO), 0L),
                        results.getOrDefault(Optional.empty(), 0L));
            }
        }
    }
}
