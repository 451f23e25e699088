package parlour.night;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import parlour.app.Games;
import parlour.presets.NightMode;

class ScheduleTest {
    private static final List<NightGame> GAMES = Games.PRESETS.games().stream()
            .map(game -> game.nightModes().get(0))
            .map(mode -> NightGame.of(mode, mode.lengths().get(0)))
            .toList();

    @Property(seed = "1", generation = GenerationMode.EXHAUSTIVE)
    void aLeagueIsFairAtEverySize(
            @ForAll @IntRange(min = 2, max = 8) int size, @ForAll @IntRange(min = 1, max = 15) int chosen) {
        Night night = night(NightFormat.LEAGUE, size, chosen);
        List<Fixture> fixtures = night.fixtures();

        everyoneMeetsEveryoneOnceInEachGame(night);
        assertThat(fixtures).map(Fixture::round).isSorted();
        fixtures.stream()
                .collect(Collectors.groupingBy(Fixture::round))
                .values()
                .forEach(round -> assertThat(round).flatMap(Fixture::slots).doesNotHaveDuplicates());
        boolean anyRuns = night.games().stream().anyMatch(NightGame::solo);
        for (int entrant = 0; entrant < size; entrant++) {
            Slot own = Slot.of(entrant);
            assertThat(seatBias(fixtures, own)).isBetween(-1, 1);
            fixtures.stream()
                    .collect(Collectors.groupingBy(Fixture::game))
                    .values()
                    .forEach(game -> assertThat(seatBias(game, own)).isBetween(-1, 1));
            assertThat(longestWait(fixtures, own))
                    .isLessThanOrEqualTo(
                            night.games().size() == 1 && anyRuns ? size - 1 : (size + 1) / 2 + (anyRuns ? 3 : 0));
        }
    }

    @Property(seed = "2", generation = GenerationMode.EXHAUSTIVE)
    void aKnockoutSeatsEveryoneOnceAndGivesNobodyTwoByes(
            @ForAll @IntRange(min = 2, max = 8) int size, @ForAll @IntRange(min = 1, max = 15) int chosen) {
        Night night = night(NightFormat.KNOCKOUT, size, chosen);

        isABracket(night);
        for (Fixture fixture : night.fixtures()) {
            for (Slot slot : fixture.slots()) {
                if (slot.entrant() == null) {
                    assertThat(slot.winnerOf()).isLessThan(fixture.number());
                    assertThat(night.fixtures().get(slot.winnerOf() - 1).round())
                            .isEqualTo(fixture.round() - 1);
                } else {
                    assertThat(fixture.round()).isBetween(1, 2);
                }
            }
        }
    }

    @Property(seed = "3", tries = 200)
    void aLateArrivalMissesNothingAndMovesNothingThatWasPlayed(
            @ForAll NightFormat format,
            @ForAll @IntRange(min = 2, max = 7) int size,
            @ForAll @IntRange(min = 1, max = 15) int chosen,
            @ForAll @IntRange(max = 99) int percent) {
        Night night = night(format, size, chosen);
        List<Fixture> played = night.fixtures().subList(0, night.fixtures().size() * percent / 100);

        Night joined = night.joinedBy(Entrant.person("Late"), played::contains);

        assertThat(joined.fixtures().subList(0, played.size())).isEqualTo(played);
        assertThat(joined.fixtures()).map(Fixture::number).doesNotHaveDuplicates();
        if (format == NightFormat.LEAGUE) {
            everyoneMeetsEveryoneOnceInEachGame(joined);
        } else {
            isABracket(joined);
        }
    }

    @Property(seed = "4", tries = 100)
    void lengthsFitTheTimeUnlessEvenTheShortestDoNot(
            @ForAll NightFormat format,
            @ForAll @IntRange(min = 2, max = 8) int size,
            @ForAll @IntRange(min = 5, max = 180) int minutes) {
        List<NightMode> modes = Games.PRESETS.games().stream()
                .map(game -> game.nightModes().get(0))
                .toList();

        MatchLengths fitted = MatchLengths.fit(format, people(size), modes, minutes);

        MatchLengths shortest = MatchLengths.fit(format, people(size), modes, 0);
        MatchLengths longest = MatchLengths.fit(format, people(size), modes, 10_000);
        assertThat(fitted.minutes())
                .isLessThanOrEqualTo(Math.max(minutes, shortest.minutes()))
                .isGreaterThanOrEqualTo(Math.min(minutes * 2 / 3, longest.minutes()));
    }

    private static void everyoneMeetsEveryoneOnceInEachGame(Night night) {
        int size = night.entrants().size();
        for (int i = 0; i < night.games().size(); i++) {
            int game = i;
            boolean solo = night.games().get(game).solo();
            assertThat(night.fixtures().stream()
                            .filter(fixture -> fixture.game() == game)
                            .map(fixture -> Set.copyOf(fixture.slots())))
                    .doesNotHaveDuplicates()
                    .allMatch(sides -> sides.size() == (solo ? 1 : 2))
                    .hasSize(solo ? size : size * (size - 1) / 2);
        }
    }

    private static void isABracket(Night night) {
        List<Slot> slots = night.fixtures().stream()
                .flatMap(fixture -> fixture.slots().stream())
                .toList();
        assertThat(night.fixtures()).hasSize(night.entrants().size() - 1);
        assertThat(slots)
                .doesNotHaveDuplicates()
                .filteredOn(slot -> slot.entrant() != null)
                .hasSameSizeAs(night.entrants());
    }

    private static int seatBias(List<Fixture> fixtures, Slot own) {
        return fixtures.stream()
                .filter(fixture ->
                        fixture.slots().size() == 2 && fixture.slots().contains(own))
                .mapToInt(fixture -> fixture.slots().indexOf(own) == 0 ? 1 : -1)
                .sum();
    }

    private static int longestWait(List<Fixture> fixtures, Slot own) {
        int longest = 0;
        int wait = 0;
        for (Fixture fixture : fixtures) {
            wait = fixture.slots().contains(own) ? 0 : wait + 1;
            longest = Math.max(longest, wait);
        }
        return longest;
    }

    /** Each bit of {@code chosen} is a game. */
    private static Night night(NightFormat format, int size, int chosen) {
        List<NightGame> games = IntStream.range(0, GAMES.size())
                .filter(game -> (chosen >> game & 1) == 1)
                .mapToObj(GAMES::get)
                .toList();
        return Night.draw(LocalDate.EPOCH, format, people(size), games, size);
    }

    private static List<Entrant> people(int size) {
        return IntStream.range(0, size).mapToObj(i -> Entrant.person("P" + i)).toList();
    }
}
