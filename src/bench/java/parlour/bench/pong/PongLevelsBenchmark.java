package parlour.bench.pong;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import parlour.core.Lineup;
import parlour.games.pong.bot.Scripted;
import parlour.games.pong.engine.Handicap;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.simulation.Series;
import parlour.match.Plans;

/** How the computer's levels fare against each other and against scripted players, over 200 matches a pairing. */
public final class PongLevelsBenchmark {
    private static final int MATCHES = 200;

    private PongLevelsBenchmark() {}

    public static void main(String[] arguments) {
        List<Level> levels = List.of(Level.values());
        Map<String, PongSetup> setups = new LinkedHashMap<>();
        Stream.of(Mode.ARCADE, Mode.TUNNEL, Mode.CLASSIC)
                .forEach(mode -> setups.put(mode.id(), PongSetup.plain(mode, 11)));
        setups.put("power-ups", PongSetup.plain(Mode.ARCADE, 11).withArcadeOptions(1, false, true));
        for (Map.Entry<String, PongSetup> setup : setups.entrySet()) {
            for (int i = 0; i < levels.size(); i++) {
                for (int j = i; j >= Math.max(0, i - 1); j--) {
                    Series series = Series.play(
                            Plans.pong(
                                    Lineup.of(
                                            levels.get(i).player(),
                                            levels.get(j).player()),
                                    setup.getValue(),
                                    1),
                            MATCHES);
                    System.out.printf(
                            Locale.ROOT,
                            "%-9s %-6s v %-6s wins %5.1f%%, median %4.1f min%n",
                            setup.getKey(),
                            levels.get(i),
                            levels.get(j),
                            percent(series.wins().one()),
                            series.medianSeconds() / 60);
                }
            }
        }
        for (int help = 0; help <= Handicap.LEVELS.most(); help++) {
            for (Level level : List.of(Level.NORMAL, Level.HARD)) {
                Series series = Series.play(
                        Plans.pong(
                                Lineup.of(Level.EASY.player(), level.player()),
                                PongSetup.plain(Mode.ARCADE, 11).withHandicaps(help, 0),
                                1),
                        MATCHES);
                System.out.printf(
                        Locale.ROOT,
                        "EASY with a handicap of %d v %-6s wins %5.1f%%%n",
                        help,
                        level,
                        percent(series.wins().one()));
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
