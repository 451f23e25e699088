package parlour.tour;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import parlour.app.Games;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.daily.Challenge;
import parlour.match.Match;
import parlour.match.Plans;
import parlour.night.Entrant;
import parlour.night.Night;
import parlour.night.NightFormat;
import parlour.night.NightGame;
import parlour.night.NightResults;
import parlour.night.Nights;
import parlour.rivals.Ladder;
import parlour.rivals.ModelPlayer;
import parlour.storage.Stored;

/** Adds a half-played league and a finished one, four rivals beaten and the last days' challenges, the same each time. */
public final class SampleActivities {
    private static final List<Entrant> GUESTS =
            Stream.of("Ana", "Ben", "Zoë", "Dev", "Mina").map(Entrant::person).toList();

    private SampleActivities() {}

    public static void play(Path folder, int daysOfChallenges) {
        LocalDate today = LocalDate.now();
        Instant lastMonth = today.minusDays(30).atTime(19, 0).toInstant(ZoneOffset.UTC);
        try (Stored stored = new Stored(folder, Clock.fixed(lastMonth, ZoneOffset.UTC))) {
            night(stored, today.minusDays(14), 12);
            night(stored, today.minusDays(7), 20);
            Ladder ladder = new Ladder(Games.PRESETS);
            ladder.rivals().subList(0, 5).forEach(rival -> play(stored, ladder.plan(rival, Plans.ANA, 2)));
            for (int daysAgo = daysOfChallenges - 1; daysAgo >= 0; daysAgo--) {
                Challenge challenge = new Challenge(today.minusDays(daysAgo), Games.PRESETS);
                Games.PRESETS.ids().stream()
                        .limit(daysAgo == 0 ? 2 : 4)
                        .forEach(game -> play(stored, challenge.attempt(game, Plans.ANA)));
            }
            Challenge challenge = new Challenge(today, Games.PRESETS);
            Games.PRESETS.ids().forEach(game -> play(stored, challenge.attempt(game, Player.person("Ben"))));
        }
    }

    private static void night(Stored stored, LocalDate date, int fixtures) {
        Nights nights = new Nights(stored.matches, Games.PRESETS);
        List<NightGame> games =
                List.of(new NightGame("pong", "arcade", false, 3), new NightGame("rps", "classic", false, 5));
        Night night = Night.draw(date, NightFormat.LEAGUE, GUESTS, games, fixtures);
        nights.save(night).join();
        for (int i = 0; i < fixtures; i++) {
            NightResults results = nights.resultsOf(night);
            play(stored, results.plan(results.ready().get(0)));
        }
    }

    private static void play(Stored stored, MatchPlan<?, ?, ?> plan) {
        try (Match<?, ?, ?> match = stored.matches.start(plan)) {
            (plan.lineup().people().size() == 2 || plan.lineup().name(Seat.ONE).equals("Ben")
                            ? ModelPlayer.CASUAL
                            : ModelPlayer.PRACTISED)
                    .play(match);
        }
    }
}
