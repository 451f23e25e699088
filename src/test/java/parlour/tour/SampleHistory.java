package parlour.tour;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import parlour.core.Lineup;
import parlour.core.Player;
import parlour.core.Rng;
import parlour.core.Seat;
import parlour.games.pong.bot.Pilot;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.rps.Duel;
import parlour.games.rps.engine.OpponentKind;
import parlour.games.rps.engine.Throw;
import parlour.match.MatchRunner;
import parlour.match.Plans;
import parlour.storage.Stored;

/** Fills a data folder with some weeks of real matches, the same ones each time. */
public final class SampleHistory {
    private static final List<String> PEOPLE = List.of("Ana", "Ben", "Zoë");

    private SampleHistory() {}

    public static void play(Path folder, int evenings) {
        SampleActivities.play(folder, 4);
        Rng rng = new Rng(1);
        for (int evening = 0; evening < evenings; evening++) {
            Instant when = LocalDate.now()
                    .minusDays(2L * (evenings - evening))
                    .atTime(19, rng.below(60))
                    .atZone(ZoneId.systemDefault())
                    .toInstant();
            try (Stored stored = new Stored(folder, Clock.fixed(when, ZoneOffset.UTC))) {
                String host = PEOPLE.get(evening % 2);
                if (evening % 3 == 0) {
                    pong(stored, host, evening);
                }
                if (evening % 4 != 1) {
                    rps(stored, host, rng);
                }
                for (int match = rng.below(3); match >= 0; match--) {
                    stored.dice(host, PEOPLE.get(evening % 2 + 1), 10, 10, rng.below(1_000_000));
                }
            }
        }
    }

    private static void pong(Stored stored, String host, long seed) {
        try (var match = stored.matches.start(
                Plans.pong(Lineup.of(Player.person(host), Level.NORMAL.player()), Mode.ARCADE, 5, seed))) {
            Pilot one = Pilot.computer(Level.NORMAL, Seat.ONE, match.engine(), seed);
            new MatchRunner<>(match, Map.of(Seat.ONE, one)).run();
        }
    }

    private static void rps(Stored stored, String host, Rng rng) {
        try (var match = stored.matches.start(Plans.rps(host, OpponentKind.RANDOM, 5, rng.below(1_000_000)))) {
            Duel duel = new Duel(match);
            while (!match.over()) {
                duel.play(Throw.values()[rng.below(3)]);
            }
        }
    }
}
