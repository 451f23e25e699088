package parlour.match;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The journal that passes everything on, and tells a match's owner when it ends. */
final class Owners implements Journal {
    private final Map<String, Owner> byKind = new ConcurrentHashMap<>();
    private final Journal journal;

    Owners(Journal journal) {
        this.journal = journal;
    }

    void add(Owner owner) {
        byKind.put(owner.kind(), owner);
    }

    /** Empty for a match that has no owner, or one of a kind that this version lacks. */
    Optional<Owner> of(MatchSummary match) {
        return match.ownership().map(ownership -> byKind.get(ownership.kind()));
    }

    @Override
    public void write(Progress progress) {
        journal.write(progress);
        if (progress.standing().status() != Status.UNFINISHED) {
            MatchSummary match = MatchSummary.of(progress.header(), progress.standing());
            of(match).ifPresent(owner -> owner.ended(match));
        }
    }

    @Override
    public void release(String matchId) {
        journal.release(matchId);
    }
}
