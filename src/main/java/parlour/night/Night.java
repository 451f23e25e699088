package parlour.night;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import parlour.core.BadInput;
import parlour.core.Names;
import parlour.core.Rng;

/**
 * All that a games night stores about itself. Its results are not here: {@link NightResults} finds them in its matches.
 *
 * @param date the day on which it began, as 2026-12-31
 * @param fixtures in playing order
 * @param setAside the ids of matches that no longer count, because they were played again
 * @param ended whether it was stopped with fixtures left
 */
public record Night(
        String id,
        String date,
        NightFormat format,
        long seed,
        List<Entrant> entrants,
        List<NightGame> games,
        List<Fixture> fixtures,
        List<String> setAside,
        boolean ended) {
    /** The {@link Ownership#kind} of its matches. */
    public static final String KIND = "night";

    public Night {
        entrants = List.copyOf(Entrant.checked(entrants));
        games = List.copyOf(games);
        fixtures = List.copyOf(fixtures);
        setAside = List.copyOf(setAside);
    }

    /** The seed makes the draw, and deals every match its luck. */
    public static Night draw(
            LocalDate date, NightFormat format, List<Entrant> entrants, List<NightGame> games, long seed) {
        if (games.isEmpty()) {
            throw new BadInput("bad.night.noGames");
        }
        Rng rng = Rng.stream(seed, "night draw");
        List<Entrant> drawn = new ArrayList<>();
        // Sorted first, so that the order in which they were named plays no part.
        Entrant.checked(entrants).stream()
                .sorted(Comparator.comparing(entrant -> Names.key(entrant.name())))
                .forEach(entrant -> drawn.add(rng.below(drawn.size() + 1), entrant));
        List<Fixture> fixtures = format == NightFormat.LEAGUE
                ? LeagueSchedule.of(drawn.size(), games)
                : KnockoutSchedule.of(drawn.size(), games.size());
        return new Night(
                UUID.randomUUID().toString(), date.toString(), format, seed, drawn, games, fixtures, List.of(), false);
    }

    public NightGame gameOf(Fixture fixture) {
        return games.get(fixture.game());
    }

    public String name(int entrant) {
        return entrants.get(entrant).name();
    }

    public Night withAway(int entrant, boolean away) {
        Entrant old = entrants.get(entrant);
        List<Entrant> changed = new ArrayList<>(entrants);
        changed.set(entrant, new Entrant(old.name(), old.strength(), away));
        return with(changed, fixtures);
    }

    /** Unchanged if both names are in it, since they would no longer be told apart. */
    public Night renaming(String from, String to) {
        boolean taken = !Names.same(from, to) && entrants.stream().anyMatch(other -> Names.same(other.name(), to));
        return with(
                entrants.stream()
                        .map(entrant -> !taken && !entrant.computer() && Names.same(entrant.name(), from)
                                ? new Entrant(to, null, entrant.away())
                                : entrant)
                        .toList(),
                fixtures);
    }

    /** With this fixture after all that can be played without it. */
    public Night postponing(Fixture fixture) {
        return with(
                entrants,
                Stream.concat(fixtures.stream().filter(other -> !other.equals(fixture)), Stream.of(fixture))
                        .toList());
    }

    public Night settingAside(List<String> matchIds) {
        List<String> all = Stream.concat(setAside.stream(), matchIds.stream()).toList();
        return new Night(id, date, format, seed, entrants, games, fixtures, all, ended);
    }

    public Night withEnded(boolean stopped) {
        return new Night(id, date, format, seed, entrants, games, fixtures, setAside, stopped);
    }

    /** {@code begun} says which fixtures have a match or a result. */
    Night joinedBy(Entrant newcomer, Predicate<Fixture> begun) {
        List<Entrant> all = Entrant.checked(
                Stream.concat(entrants.stream(), Stream.of(newcomer)).toList());
        List<Fixture> open = fixtures.stream().filter(begun.negate()).toList();
        int played = open.isEmpty() ? fixtures.size() : fixtures.indexOf(open.get(0));
        return with(
                all,
                format == NightFormat.LEAGUE
                        ? LeagueSchedule.joinedBy(entrants.size(), fixtures, played, games)
                        : KnockoutSchedule.joinedBy(entrants.size(), fixtures, open, games.size()));
    }

    private Night with(List<Entrant> otherEntrants, List<Fixture> otherFixtures) {
        return new Night(id, date, format, seed, otherEntrants, games, otherFixtures, setAside, ended);
    }
}
