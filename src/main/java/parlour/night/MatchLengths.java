package parlour.night;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import parlour.presets.NightMode;

/**
 * The lengths that fill an evening.
 *
 * @param minutes about how long the night then takes, which is more than was wanted if even the shortest do not fit
 */
public record MatchLengths(List<NightGame> games, int fixtures, int minutes) {
    /** For reading the board and changing chairs. */
    private static final int SECONDS_BETWEEN = 25;

    /** Starts from the shortest, and lengthens the quickest game for as long as there is time. */
    public static MatchLengths fit(NightFormat format, List<Entrant> entrants, List<NightMode> modes, int minutes) {
        int[] steps = new int[modes.size()];
        IntFunction<NightMode.Length> length = game -> modes.get(game).lengths().get(steps[game]);
        Supplier<List<NightGame>> games = () -> IntStream.range(0, modes.size())
                .mapToObj(game -> NightGame.of(modes.get(game), length.apply(game)))
                .toList();
        Night night = Night.draw(LocalDate.EPOCH, format, entrants, games.get(), 0);
        IntSupplier seconds = () -> night.fixtures().stream()
                .mapToInt(fixture ->
                        turns(night, fixture) * (length.apply(fixture.game()).seconds() + SECONDS_BETWEEN))
                .sum();
        List<Integer> growing =
                new ArrayList<>(IntStream.range(0, modes.size()).boxed().toList());
        while (!growing.isEmpty()) {
            Integer quickest = Collections.min(
                    growing, Comparator.comparingInt(game -> length.apply(game).seconds()));
            steps[quickest]++;
            if (steps[quickest] == modes.get(quickest).lengths().size() || seconds.getAsInt() > minutes * 60) {
                steps[quickest]--;
                growing.remove(quickest);
            }
        }
        return new MatchLengths(games.get(), night.fixtures().size(), Math.max(1, (seconds.getAsInt() + 30) / 60));
    }

    /** How many matches people must play for it. Computers on their own take no time. */
    private static int turns(Night night, Fixture fixture) {
        int people = (int) fixture.slots().stream()
                .map(Slot::entrant)
                .filter(entrant ->
                        entrant == null || !night.entrants().get(entrant).computer())
                .count();
        return night.gameOf(fixture).solo() ? people : Math.min(1, people);
    }
}
