package parlour.night;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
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

    /** Empty if the history has been cleared, or this version cannot read the night. */
    public Optional<NightResults> load(String id) {
        return stored(id).map(this::resultsOf);
    }

    public Optional<NightResults> latest() {
        return ids().stream().findFirst().flatMap(this::load);
    }

    public NightResults resultsOf(Night night) {
        return new NightResults(night, matches.owned(Night.KIND, night.id()).join(), presets);
    }

    /** Changes the night as it is stored now, whatever another window has done to it, and gives where that leaves it. */
    public synchronized NightResults change(String id, Function<NightResults, Night> change) {
        matches.requireSaved().join();
        NightResults before = load(id).orElseThrow(() -> new StoreException("trouble.night"));
        Night changed = change.apply(before);
        if (!changed.equals(before.night())) {
            save(changed).join();
        }
        return playComputers(before.under(changed));
    }

    /** Plays the next matches for as long as they need no person. */
    private NightResults playComputers(NightResults from) {
        NightResults results = from;

        while (!results.over() && needsNoPerson(results, results.ready().get(0))) {
            FixtureResult next = results.ready().get(0);
            MatchPlan<?, ?, ?> plan = results.plan(next);

            next.unfinished()
                    .ifPresent(cutShort -> matches.abandon(cutShort.id()).join());
            MatchRunner.playOut(matches.start(plan));
            matches.requireSaved().join();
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
        return matches.ownerState(Night.KIND, id).join().flatMap(Nights::parse);
    }

    private static boolean needsNoPerson(NightResults results, FixtureResult ready) {
        return results.toPlay(ready).stream()
                .allMatch(entrant -> results.night().entrants().get(entrant).computer());
    }

    /** One that cannot be read must not stand in the way of the next. */
    private static Optional<Night> parse(String state) {
        try {
            return Optional.of(Json.MAPPER.readValue(state, Night.class));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}
