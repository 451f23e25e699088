package parlour.bench.pong;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import parlour.core.Outcome;
import parlour.core.Seat;
import parlour.games.pong.bot.RepeatedShot;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.PongEngine;

/** Whether any one shot, played again and again with perfect reflexes, beats Expert. See docs/performance.md. */
public final class PongShotsBenchmark {
    private static final int MATCHES = 20;

    private PongShotsBenchmark() {}

    public static void main(String[] arguments) {
        for (RepeatedShot.Reflexes reflexes : RepeatedShot.Reflexes.values()) {
            System.out.printf(
                    Locale.ROOT,
                    "%s: place on the bat; matches won, lost and unfinished of %d; and the mean score%n",
                    reflexes,
                    MATCHES);
            for (int tenths = -10; tenths <= 10; tenths++) {
                List<PongEngine> matches = new RepeatedShot(reflexes, tenths / 10.0).against(Level.EXPERT, MATCHES);
                System.out.printf(
                        Locale.ROOT,
                        "%5.1f %3d %3d %3d %5.1f : %.1f%n",
                        tenths / 10.0,
                        count(matches, Optional.of(Outcome.ONE)),
                        count(matches, Optional.of(Outcome.TWO)),
                        count(matches, Optional.empty()),
                        meanScore(matches, Seat.ONE),
                        meanScore(matches, Seat.TWO));
            }
        }
    }

    private static long count(List<PongEngine> matches, Optional<Outcome> outcome) {
        return matches.stream().filter(match -> match.outcome().equals(outcome)).count();
    }

    private static double meanScore(List<PongEngine> matches, Seat seat) {
        return matches.stream()
                .mapToInt(match -> match.score().of(seat))
                .average()
                .orElseThrow();
    }
}
