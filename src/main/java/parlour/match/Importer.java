package parlour.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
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
            MatchSummary stored = store.find(id).orElse(null);
            SavedMatch<?, ?, ?> known = stored == null ? null : wholeCopy(stored, store);
            if (stored != null && known == null) {
                // The file mends a match that damage left without its inputs or its pack, unless it would cost rounds.
                if (match.standing().steps() < stored.standing().steps()) {
                    return new Imported(id, game, false);
                }
                added = match.with(id, stored.lineup());
            } else if (known != null) {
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

    /** Null if it cannot be replayed. */
    private static @Nullable SavedMatch<?, ?, ?> wholeCopy(MatchSummary stored, MatchStore store) {
        try {
            SavedMatch<?, ?, ?> known = store.load(stored.id());
            return known.recording().steps() == stored.standing().steps() ? known : null;
        } catch (StoreException e) {
            if (e.isUnreadableMatch()) {
                return null;
            }
            throw e;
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
