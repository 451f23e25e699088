package parlour.match;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import parlour.core.Engine;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.core.Round;

/** A journal that keeps what it is given, for tests that need no database. */
public final class Tape implements Journal {
    public static final Clock CLOCK = Clock.fixed(Instant.parse("2026-03-01T12:00:00Z"), ZoneOffset.UTC);

    public static final Lineup ANA_AND_BEN = Lineup.of(Player.person("Ana"), Player.person("Ben"));

    private final List<Progress> written = new ArrayList<>();

    public <S, I, E extends Engine<I, E>> Match<S, I, E> start(MatchPlan<S, I, E> plan) {
        return Match.start(new Header<>("test", plan, CLOCK.instant()), this, CLOCK);
    }

    /** Resumes from what has been written so far, and goes on writing here. */
    public <S, I, E extends Engine<I, E>> Match<S, I, E> resume(Header<S, I, E> header) {
        return Match.resume(saved(header), this, CLOCK);
    }

    public <S, I, E extends Engine<I, E>> SavedMatch<S, I, E> saved(Header<S, I, E> header) {
        Progress whole = Progress.join(written);
        return new SavedMatch<>(header, whole.inputs(), whole.rounds(), whole.standing(), whole.at());
    }

    @Override
    public void write(Progress progress) {
        written.add(progress);
    }

    @Override
    public void release(String matchId) {}

    public int writes() {
        return written.size();
    }

    public Standing standing() {
        return written.get(written.size() - 1).standing();
    }

    public Recording recording() {
        return Progress.join(written).inputs();
    }

    public List<Round> rounds() {
        return Progress.join(written).rounds().stream().map(TimedRound::round).toList();
    }
}
