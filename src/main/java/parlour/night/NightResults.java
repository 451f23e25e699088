package parlour.night;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.core.BadInput;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Ownership;
import parlour.core.Player;
import parlour.core.Rng;
import parlour.core.Seeds;
import parlour.match.MatchSummary;
import parlour.match.Status;
import parlour.presets.AllPresets;
import parlour.presets.Presets;

/** Where a night stands, worked out from its recorded matches. */
public final class NightResults {
    private final Night night;
    private final AllPresets presets;
    private final List<MatchSummary> recorded;
    private final Map<Integer, FixtureResult> byNumber = new HashMap<>();

    /** {@code recorded} has the night's matches, oldest first. */
    public NightResults(Night night, List<MatchSummary> recorded, AllPresets presets) {
        this.night = night;
        this.presets = presets;
        this.recorded = List.copyOf(recorded);
        night.fixtures().forEach(fixture -> of(fixture.number()));
    }

    public Night night() {
        return night;
    }

    /** The same matches under a changed night. */
    public NightResults under(Night changed) {
        return new NightResults(changed, recorded, presets);
    }

    /** In playing order. */
    public List<FixtureResult> all() {
        return night.fixtures().stream().map(fixture -> of(fixture.number())).toList();
    }

    public FixtureResult of(int number) {
        FixtureResult known = byNumber.get(number);
        if (known == null) {
            known = settle(night.fixtures().stream()
                    .filter(fixture -> fixture.number() == number)
                    .findFirst()
                    .orElseThrow());
            byNumber.put(number, known);
        }
        return known;
    }

    /** Empty until the fixture that decides it is settled. */
    public Optional<Integer> entrantIn(Slot slot) {
        return Optional.ofNullable(slot.entrant()).or(() -> of(slot.winnerOf()).winner());
    }

    /** The fixtures that could be played now, the next first. None once the night is over. */
    public List<FixtureResult> ready() {
        return all().stream()
                .filter(result -> !night.ended() && result.state() == FixtureResult.State.READY)
                .toList();
    }

    public boolean over() {
        return ready().isEmpty();
    }

    public int settled() {
        return (int) all().stream().filter(FixtureResult::settled).count();
    }

    /** Of the finished matches that count, the last to be begun. */
    public Optional<NightMatch> latest() {
        return all().stream()
                .flatMap(result -> result.finished().stream())
                .max(Comparator.comparingInt(match -> recorded.indexOf(match.summary())));
    }

    /** Who is needed for a ready fixture's next match: both, or the one whose run it is. */
    public List<Integer> toPlay(FixtureResult ready) {
        List<Integer> entrants = ready.entrants();
        return night.gameOf(ready.fixture()).solo()
                ? List.of(Collections.min(
                        entrants,
                        Comparator.comparingInt(
                                entrant -> runsOf(entrant, ready.finished()).size())))
                : entrants;
    }

    /** A ready fixture's next match. */
    public MatchPlan<?, ?, ?> plan(FixtureResult ready) {
        NightGame game = night.gameOf(ready.fixture());
        Presets offered = presets.of(game.game());
        long seed = seedOf(ready);
        List<Integer> entrants = toPlay(ready);
        List<Player> players = entrants.stream()
                .map(night.entrants()::get)
                .map(entrant -> entrant.strength() == null
                        ? Player.person(entrant.name())
                        : offered.nightComputer(entrant.name(), entrant.strength(), seed))
                .toList();
        MatchPlan<?, ?, ?> plan = offered.nightMatch(game.mode(), game.length(), new Lineup(players), seed);
        List<Integer> seated = plan.lineup().players().stream()
                .map(player -> entrants.get(players.indexOf(player)))
                .toList();
        return plan.ownedBy(new Ownership(Night.KIND, night.id(), NightMatch.part(ready.fixture(), seated)));
    }

    public Night joinedBy(Entrant newcomer) {
        return night.joinedBy(newcomer, fixture -> {
            FixtureResult result = of(fixture.number());
            return result.settled() || !result.matches().isEmpty();
        });
    }

    /** Refused if people have played on in a knockout from their walkover. */
    public Night withReturnOf(int entrant) {
        Night changed = night.withAway(entrant, false);
        if (under(changed).matchesOfPeople() < matchesOfPeople()) {
            throw new BadInput("bad.night.playedOn", night.name(entrant));
        }
        return changed;
    }

    /** Refused while one of its players is away, who would simply lose it. */
    public Night withoutMatch(NightMatch match) {
        match.entrants().stream()
                .map(night.entrants()::get)
                .filter(Entrant::away)
                .findFirst()
                .ifPresent(away -> {
                    throw new BadInput("bad.night.away", away.name());
                });
        return night.settingAside(List.of(match.id())).withEnded(false);
    }

    private long matchesOfPeople() {
        return all().stream()
                .flatMap(result -> result.matches().stream())
                .filter(match -> !match.summary().lineup().people().isEmpty())
                .count();
    }

    /** Runs that are compared share a seed. Any other match has new luck, even when it is played again. */
    private long seedOf(FixtureResult ready) {
        Fixture fixture = ready.fixture();
        String purpose;
        if (fixture.slots().size() == 1) {
            purpose = "runs of game " + fixture.game();
        } else if (night.gameOf(fixture).solo()) {
            purpose = "fixture " + fixture.number() + " runs "
                    + runsOf(toPlay(ready).get(0), ready.finished()).size();
        } else {
            purpose = "fixture " + fixture.number() + " after "
                    + recorded.stream()
                            .filter(match -> partOf(match).startsWith(fixture.number() + ":"))
                            .count();
        }
        return Seeds.shortOne(Rng.stream(night.seed(), purpose));
    }

    private FixtureResult settle(Fixture fixture) {
        List<Integer> entrants = fixture.slots().stream()
                .flatMap(slot -> entrantIn(slot).stream())
                .toList();
        if (entrants.size() < fixture.slots().size()) {
            return new FixtureResult(fixture, List.of(), List.of(), FixtureResult.State.WAITING, Optional.empty());
        }
        List<NightMatch> matches = matchesOf(fixture, entrants);
        List<NightMatch> finished =
                matches.stream().filter(NightMatch::finished).toList();
        Optional<Integer> winner = night.gameOf(fixture).solo()
                ? betterRun(finished, entrants)
                : winnerOf(
                        night.format() == NightFormat.LEAGUE
                                ? finished.stream().limit(1).toList()
                                : finished);
        if (winner.isPresent() || (night.format() == NightFormat.LEAGUE && !finished.isEmpty())) {
            return new FixtureResult(fixture, entrants, matches, FixtureResult.State.PLAYED, winner);
        }
        List<Integer> here = entrants.stream()
                .filter(entrant -> !night.entrants().get(entrant).away())
                .toList();
        if (here.size() == entrants.size()) {
            return new FixtureResult(fixture, entrants, matches, FixtureResult.State.READY, Optional.empty());
        }
        // A bracket needs someone to go through even if both have left. They give up the next fixture in turn.
        Optional<Integer> through = here.stream()
                .findFirst()
                .or(() -> Optional.of(entrants.get(0)).filter(first -> night.format() == NightFormat.KNOCKOUT));
        return new FixtureResult(fixture, entrants, matches, FixtureResult.State.WALKOVER, through);
    }

    /** Only those between these entrants, so replaying a knockout's fixture voids just what it changes. */
    private List<NightMatch> matchesOf(Fixture fixture, List<Integer> entrants) {
        Map<String, List<Integer>> seatings = new HashMap<>();
        for (int first = 0; first < entrants.size(); first++) {
            List<Integer> seated = night.gameOf(fixture).solo()
                    ? List.of(entrants.get(first))
                    : List.of(entrants.get(first), entrants.get(1 - first));
            seatings.put(NightMatch.part(fixture, seated), seated);
        }
        Presets game = presets.of(night.gameOf(fixture).game());
        return recorded.stream()
                .filter(match -> match.standing().status() != Status.ABANDONED
                        && !night.setAside().contains(match.id()))
                .flatMap(match -> Stream.ofNullable(seatings.get(partOf(match)))
                        .map(seated -> new NightMatch(match, seated, game.margin(match.standing()))))
                .toList();
    }

    private static Optional<Integer> winnerOf(List<NightMatch> finished) {
        return finished.stream().flatMap(match -> match.winner().stream()).findFirst();
    }

    /** The two run by turns, until one does better in the same maze. */
    private static Optional<Integer> betterRun(List<NightMatch> runs, List<Integer> entrants) {
        List<NightMatch> first = runsOf(entrants.get(0), runs);
        List<NightMatch> second = entrants.size() == 2 ? runsOf(entrants.get(1), runs) : List.of();
        return IntStream.range(0, Math.min(first.size(), second.size()))
                .map(maze -> NightMatch.BY_RUN.compare(first.get(maze), second.get(maze)))
                .filter(order -> order != 0)
                .mapToObj(order -> entrants.get(order > 0 ? 0 : 1))
                .findFirst();
    }

    private static List<NightMatch> runsOf(int entrant, List<NightMatch> runs) {
        return runs.stream().filter(run -> run.entrants().contains(entrant)).toList();
    }

    private static String partOf(MatchSummary match) {
        return match.ownership().map(Ownership::part).orElse("");
    }
}
