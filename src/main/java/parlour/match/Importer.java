package parlour.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.UUID;

/** A match file that has been read and replayed, and can be added to a store without losing what is there. */
final class Importer {
    private final Transcript<?, ?, ?> arriving;
    private final Path file;
    private final List<Progress> progress;

    /** Replays the match, which may take seconds. */
    Importer(Transcript<?, ?, ?> arriving, Path file) {
        this.arriving = arriving;
        this.file = file;
        progress = Audit.ofFile(arriving, file);
    }

    MatchSummary summary() {
        return arriving.summary();
    }

    Imported addTo(MatchStore store) {
        String id = arriving.header().id();
        String game = arriving.header().game().id();
        Claim claim = Claim.on(store, id);
        try (claim) {
            if (store.find(id).isPresent()) {
                Transcript<?, ?, ?> known = store.transcript(id);
                boolean open = known.saved().standing().status().outcome().isEmpty();
                // Only here must the setups agree: a file from before a player was renamed is still the same match.
                boolean further = open
                        && arriving.covers(known)
                        && arriving.header().setup().equals(known.header().setup());
                boolean ended = arriving.saved().standing().status().outcome().isPresent();
                if (known.covers(arriving) && !(further && ended)) {
                    return new Imported(id, game, false);
                }
                if (!further) {
                    return new Importer(arriving.withId(branchId()), file).addTo(store);
                }
            }
            claim.require();
            store.replace(progress);
            return new Imported(id, game, true);
        }
    }

    /** For a match that two machines continued differently. Derived, so that importing twice still adds nothing. */
    private String branchId() {
        return UUID.nameUUIDFromBytes(("branch of " + arriving.header().id()).getBytes(UTF_8))
                .toString();
    }
}
