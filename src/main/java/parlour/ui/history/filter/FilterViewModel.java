package parlour.ui.history.filter;

import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import parlour.core.Player;
import parlour.history.Result;
import parlour.history.RoundFilter;
import parlour.history.TimeSpan;
import parlour.words.Words;

/** The player's choices, and the filter that they add up to. An empty string leaves a choice open. */
public final class FilterViewModel {
    public static final String ANY = "";

    /** Longer than any name or sentence. */
    private static final int LONGEST_SEARCH = 500;

    private final Clock clock;

    private final Words words = Words.shared();
    private final ObjectProperty<Set<String>> games = new SimpleObjectProperty<>(Set.of());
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
        Stream.<Property<?>>of(games, player, opponent, search, result, dates, from, to)
                .forEach(choice -> choice.addListener((source, before, now) -> update()));
    }

    /** Their ids. None means every game. */
    public ObjectProperty<Set<String>> gamesProperty() {
        return games;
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

    /** Ids: everyone, then each person, then each computer. */
    ObservableValue<List<String>> playerChoices() {
        return players.map(all -> Stream.concat(
                        Stream.of(ANY),
                        all.stream()
                                .sorted(Comparator.comparing(Player::computer))
                                .map(Player::id))
                .toList());
    }

    String nameOf(String playerId) {
        return players.get().stream()
                .filter(known -> known.id().equals(playerId))
                .map(known -> known.computer() ? words.say("history.computer", known.name()) : known.name())
                .findFirst()
                .orElse(words.say("history.everyone"));
    }

    /** With no player chosen, a win is the first seat's. */
    String nameOf(Result choice) {
        boolean bySeat = player.get().isEmpty() && words.containsKey("history.bySeat." + choice);
        return words.name(bySeat ? "history.bySeat" : "history.result", choice);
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
        games.set(Set.of());
        Stream.of(player, search).forEach(choice -> choice.set(ANY));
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
                new RoundFilter(games.get(), null, chosen(player), chosen(opponent), result.get(), span(), sought);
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
            case YESTERDAY -> TimeSpan.ofDays(today.minusDays(1), today.minusDays(1), zone);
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
