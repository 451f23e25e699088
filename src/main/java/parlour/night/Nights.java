package parlour.night;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import parlour.core.MatchPlan;
import parlour.match.MatchRunner;
import parlour.match.Matches;
import parlour.match.SavedMatch;
import parlour.match.StoreException;
import parlour.presets.AllPresets;
import parlour.storage.json.Json;

/** Keeps nights in the history. Calls that return no future block, so the window makes them from a task. */
public final class Nights {
    private final Matches matches;
    private final AllPresets presets;

    public Nights(Matches matches, AllPresets presets) {
        this.matches = matches;
        this.presets = presets;
    }

    public AllPresets presets() {
        return presets;
    }

    public CompletableFuture<Void> save(Night night) {
        return matches.saveOwnerState(Night.KIND, night.id(), Json.write(night));
    }

    /** The newest first. */
    public List<String> ids() {
        return matches.owners(Night.KIND).join();
    }

    /** Empty if the history has been cleared. */
    public Optional<NightResults> load(String id) {
        return stored(id).map(this::resultsOf);
    }

    public Optional<NightResults> latest() {
        return ids().stream().findFirst().flatMap(this::load);
    }

    public NightResults resultsOf(Night night) {
        return new NightResults(night, matches.owned(Night.KIND, night.id()).join(), presets);
    }

    /** Plays the next matches for as long as they need no person, and gives where that leaves the night. */
    public synchronized NightResults playComputers(Night night) {
        NightResults results = resultsOf(night);
        Set<MatchPlan<?, ?, ?>> played = new HashSet<>();
        while (!results.over() && needsNoPerson(results, results.ready().get(0))) {
            FixtureResult next = results.ready().get(0);
            MatchPlan<?, ?, ?> plan = results.plan(next);
            // The same match twice means that it was not stored, and would come round for ever.
            if (!played.add(plan)) {
                throw new StoreException("trouble.lost");
            }
            next.unfinished()
                    .ifPresent(cutShort -> matches.abandon(cutShort.id()).join());
            MatchRunner.playOut(matches.start(plan));
            results = resultsOf(results.night());
        }
        return results;
    }

    /** The finished matches that count, with their rounds. */
    public List<SavedMatch<?, ?, ?>> matchesOf(NightResults results) {
        return results.all().stream()
                .flatMap(result -> result.finished().stream())
                .<SavedMatch<?, ?, ?>>map(match -> matches.load(match.id()).join())
                .toList();
    }

    /** Keeps every night in step with a person's change of name, and gives those that changed. */
    public List<Night> rename(String from, String to) {
        List<Night> changed = ids().stream()
                .flatMap(id -> stored(id).stream())
                .filter(night -> !night.renaming(from, to).equals(night))
                .map(night -> night.renaming(from, to))
                .toList();
        changed.forEach(night -> save(night).join());
        return changed;
    }

    private Optional<Night> stored(String id) {
        return matches.ownerState(Night.KIND, id).join().map(Nights::parse);
    }

    private static boolean needsNoPerson(NightResults results, FixtureResult ready) {
        return results.toPlay(ready).stream()
                .allMatch(entrant -> results.night().entrants().get(entrant).computer());
    }

    private static Night parse(String state) {
        try {
            return Json.MAPPER.readValue(state, Night.class);
        } catch (IOException e) {
            throw new StoreException("trouble.night").because(e);
        }
    }
}
