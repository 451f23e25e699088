package parlour.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.UUID;
import parlour.core.Lineup;

/** A match file that has been read and replayed, and can be added to a store without losing what is there. */
final class Importer {
    private final SavedMatch<?, ?, ?> arriving;

    /** Replays the match, which may take seconds. */
    Importer(SavedMatch<?, ?, ?> arriving, Path file) {
        this.arriving = arriving;
        Audit.ofFile(arriving, file).check();
    }

    MatchSummary summary() {
        return arriving.summary();
    }

    Imported addTo(MatchStore store) {
        return add(arriving, store);
    }

    private static Imported add(SavedMatch<?, ?, ?> match, MatchStore store) {
        String id = match.header().id();
        String game = match.header().game();
        try (Claim claim = Claim.on(store, id)) {
            SavedMatch<?, ?, ?> added = match;
            if (store.find(id).isPresent()) {
                SavedMatch<?, ?, ?> known = store.load(id);
                boolean further = !finished(known) && match.covers(known);
                if (known.covers(match) && !(further && finished(match))) {
                    return new Imported(id, game, false);
                }
                if (!further) {
                    return add(match.with(branchId(id), lineupHere(match, known)), store);
                }
                added = match.with(id, lineupHere(match, known));
            }
            claim.require();
            store.replace(added);
            return new Imported(id, game, true);
        }
    }

    private static boolean finished(SavedMatch<?, ?, ?> match) {
        return match.standing().status().outcome().isPresent();
    }

    /** Where both began as one match, its players are those of the history, who may have been renamed since. */
    private static Lineup lineupHere(SavedMatch<?, ?, ?> match, SavedMatch<?, ?, ?> known) {
        return (match.beganAs(known) ? known : match).header().lineup();
    }

    /** For a match that two machines continued differently. Derived, so that importing twice still adds nothing. */
    private static String branchId(String id) {
        return UUID.nameUUIDFromBytes(("branch of " + id).getBytes(UTF_8)).toString();
    }
}
