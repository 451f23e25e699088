package parlour.bench.pong;

import java.util.List;
import java.util.Locale;
import parlour.core.Lineup;
import parlour.games.pong.bot.Scripted;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.simulation.Series;
import parlour.match.Plans;

/** How the computer's levels fare against each other and against scripted players, over 200 matches a pairing. */
public final class PongLevelsBenchmark {
    private static final int MATCHES = 200;

    private PongLevelsBenchmark() {}

    public static void main(String[] arguments) {
        List<Level> levels = List.of(Level.values());
        for (Mode mode : Mode.values()) {
            for (int i = 0; i < levels.size(); i++) {
                for (int j = i; j >= Math.max(0, i - 1); j--) {
                    Series series = Series.play(
                            Plans.pong(
                                    Lineup.of(
                                            levels.get(i).player(),
                                            levels.get(j).player()),
                                    mode,
                                    11,
                                    1),
                            MATCHES);
                    System.out.printf(
                            Locale.ROOT,
                            "%-8s %-6s v %-6s wins %5.1f%%, median %4.1f min%n",
                            mode,
                            levels.get(i),
                            levels.get(j),
                            percent(series.wins().one()),
                            series.medianSeconds() / 60);
                }
            }
        }
        levels.forEach(level -> System.out.printf(
                Locale.ROOT,
                "follower v %-6s wins %5.1f%%%n",
                level,
                percent(Scripted.winsAgainst(level, MATCHES, Scripted::follower))));
        Scripted.mindless()
                .forEach((name, player) -> System.out.printf(
                        Locale.ROOT,
                        "%s v NORMAL wins %.1f%%%n",
                        name,
                        percent(Scripted.winsAgainst(Level.NORMAL, MATCHES, player))));
    }

    private static double percent(int wins) {
        return 100.0 * wins / MATCHES;
    }
}
