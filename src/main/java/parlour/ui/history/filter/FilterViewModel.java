package parlour.ui.history.filter;

import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import parlour.core.Player;
import parlour.history.Result;
import parlour.history.RoundFilter;
import parlour.history.TimeSpan;

/** The player's choices, and the filter that they add up to. An empty string leaves a choice open. */
public final class FilterViewModel {
    public static final String ANY = "";

    /** Longer than any name or sentence. */
    private static final int LONGEST_SEARCH = 500;

    private final Clock clock;

    private final StringProperty game = new SimpleStringProperty(ANY);
    private final StringProperty player = new SimpleStringProperty(ANY);
    private final StringProperty opponent = new SimpleStringProperty(ANY);
    private final StringProperty search = new SimpleStringProperty(ANY);
    private final ObjectProperty<Result> result = new SimpleObjectProperty<>(Result.ANY);
    private final ObjectProperty<Dates> dates = new SimpleObjectProperty<>(Dates.ANY);
    private final ObjectProperty<LocalDate> from = new SimpleObjectProperty<>();
    private final ObjectProperty<LocalDate> to = new SimpleObjectProperty<>();
    private final ReadOnlyObjectWrapper<RoundFilter> filter = new ReadOnlyObjectWrapper<>(RoundFilter.ALL);
    private final ReadOnlyObjectWrapper<List<Player>> players = new ReadOnlyObjectWrapper<>(List.of());
    private boolean resetting;

    public FilterViewModel(Clock clock) {
        this.clock = clock;

        player.addListener((source, before, now) -> opponent.set(ANY));
        Stream.<Property<?>>of(game, player, opponent, search, result, dates, from, to)
                .forEach(choice -> choice.addListener((source, before, now) -> update()));
    }

    public StringProperty gameProperty() {
        return game;
    }

    /** A player's id. */
    public StringProperty playerProperty() {
        return player;
    }

    public StringProperty opponentProperty() {
        return opponent;
    }

    public StringProperty searchProperty() {
        return search;
    }

    public ObjectProperty<Result> resultProperty() {
        return result;
    }

    public ObjectProperty<Dates> datesProperty() {
        return dates;
    }

    /** The first day of {@link Dates#BETWEEN}, or null. */
    public ObjectProperty<LocalDate> fromProperty() {
        return from;
    }

    public ObjectProperty<LocalDate> toProperty() {
        return to;
    }

    public ReadOnlyObjectProperty<RoundFilter> filterProperty() {
        return filter.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<List<Player>> playersProperty() {
        return players.getReadOnlyProperty();
    }

    public BooleanBinding active() {
        return filter.isNotEqualTo(RoundFilter.ALL).or(dates.isNotEqualTo(Dates.ANY));
    }

    /** A chosen player who is no longer in any match is let go. */
    public void offer(List<Player> all) {
        if (!all.equals(players.get())) {
            Stream.of(player, opponent)
                    .filter(choice -> all.stream().noneMatch(known -> known.id().equals(choice.get())))
                    .forEach(choice -> choice.set(ANY));
            players.set(all);
        }
    }

    public void reset() {
        resetting = true;
        Stream.of(game, player, search).forEach(choice -> choice.set(ANY));
        result.set(Result.ANY);
        dates.set(Dates.ANY);
        from.set(null);
        to.set(null);
        resetting = false;
        update();
    }

    /** Also to be called as time passes, because "today" moves at midnight. */
    public void update() {
        String typed = search.get().strip();
        String sought = typed.substring(0, Math.min(typed.length(), LONGEST_SEARCH));
        RoundFilter next =
                new RoundFilter(chosen(game), null, chosen(player), chosen(opponent), result.get(), span(), sought);
        if (!resetting && !next.equals(filter.get())) {
            filter.set(next);
        }
    }

    private TimeSpan span() {
        LocalDate today = LocalDate.now(clock);
        ZoneId zone = clock.getZone();
        return switch (dates.get()) {
            case ANY -> TimeSpan.ALWAYS;
            case TODAY -> TimeSpan.ofDays(today, today, zone);
            case WEEK -> TimeSpan.ofDays(today.minusDays(6), today, zone);
            case MONTH -> TimeSpan.ofDays(today.minusDays(29), today, zone);
            case YEAR -> TimeSpan.ofDays(today.withDayOfYear(1), today, zone);
            case BETWEEN -> TimeSpan.ofDays(from.get(), to.get(), zone);
        };
    }

    private static @Nullable String chosen(StringProperty choice) {
        return choice.get().isEmpty() ? null : choice.get();
    }
}
