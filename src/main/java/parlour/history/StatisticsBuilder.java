package parlour.history;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import parlour.core.Outcome;
import parlour.core.Player;
import parlour.core.Seat;

/** Adds up finished matches as they pass, oldest first, and keeps none of them. */
public final class StatisticsBuilder {
    private final @Nullable Player player;
    private final ZoneId zone;
    private final Map<String, PlayerResults> table = new HashMap<>();
    private final NavigableMap<LocalDate, Map<String, Integer>> days = new TreeMap<>();
    private @Nullable PlayerResults own;
    private int finished;

    /** With a player, every match entered must be one of theirs. */
    public StatisticsBuilder(@Nullable Player player, ZoneId zone) {
        this.player = player;
        this.zone = zone;
        own = player == null ? null : PlayerResults.fresh(player);
    }

    /** {@code two} is null where one played alone. */
    public void enter(String game, Player one, @Nullable Player two, Outcome outcome, Instant ended) {
        finished++;
        int forOne = outcome.winner().map(seat -> seat == Seat.ONE ? 1 : -1).orElse(0);
        String series = game;
        if (player == null || own == null) {
            note(one, forOne);
            note(two, -forOne);
        } else {
            boolean satFirst = one.id().equals(player.id());
            int sign = satFirst ? forOne : -forOne;
            own = own.after(sign);
            note(satFirst ? two : one, sign);
            series = (sign == 0 ? Result.DRAWN : sign > 0 ? Result.WON : Result.LOST).name();
        }
        days.computeIfAbsent(LocalDate.ofInstant(ended, zone), day -> new HashMap<>())
                .merge(series, 1, Integer::sum);
    }

    public Statistics close(int matches, long rounds, List<RecordHolder> records) {
        List<PlayerResults> ranked = table.values().stream()
                .sorted(Comparator.comparing(PlayerResults::won)
                        .reversed()
                        .thenComparing(PlayerResults::lost)
                        .thenComparing(PlayerResults::name))
                .toList();
        return new Statistics(matches, finished, rounds, Optional.ofNullable(own), ranked, records, Timeline.of(days));
    }

    private void note(@Nullable Player who, int sign) {
        if (who != null) {
            table.compute(
                    who.id(), (id, results) -> (results == null ? PlayerResults.fresh(who) : results).after(sign));
        }
    }
}
