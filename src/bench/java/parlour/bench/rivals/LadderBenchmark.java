package parlour.bench.rivals;

import java.time.LocalDate;
import java.util.Locale;
import java.util.stream.IntStream;
import parlour.app.Games;
import parlour.daily.Challenge;
import parlour.match.Match;
import parlour.match.Plans;
import parlour.presets.Rival;
import parlour.rivals.Ladder;
import parlour.rivals.ModelPlayer;

/** How often two model players beat each rival. */
public final class LadderBenchmark {
    private static final int MATCHES = 1_000;

    private LadderBenchmark() {}

    public static void main(String[] arguments) {
        for (Rival rival : new Ladder(Games.PRESETS).rivals()) {
            System.out.printf(
                    Locale.ROOT,
                    "%2d %-8s %-6s casual %5.1f%%, practised %5.1f%%%n",
                    rival.rung(),
                    rival.name(),
                    rival.game(),
                    100 * ModelPlayer.CASUAL.winRate(rival, MATCHES),
                    100 * ModelPlayer.PRACTISED.winRate(rival, MATCHES));
        }
        for (LocalDate day = LocalDate.of(2027, 1, 4); day.getDayOfMonth() <= 10; day = day.plusDays(1)) {
            System.out.printf(Locale.ROOT, "%-15s", new Challenge(day, Games.PRESETS).twist());
            for (String game : Games.PRESETS.ids()) {
                System.out.printf(Locale.ROOT, " %s %4.1f", game, meanPoints(day, game));
            }
            System.out.println();
        }
    }

    /** The practised player's, over a year of that weekday. */
    private static double meanPoints(LocalDate first, String game) {
        return IntStream.range(0, 52)
                .map(week -> {
                    Challenge challenge = new Challenge(first.plusWeeks(week), Games.PRESETS);
                    Match<?, ?, ?> match = Match.unsaved(challenge.practice(game, Plans.ANA));
                    ModelPlayer.PRACTISED.play(match);
                    return challenge.points(game, match.standing());
                })
                .average()
                .orElseThrow();
    }
}
