package parlour.match;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import parlour.core.Engine;
import parlour.core.Game;
import parlour.core.Lineup;
import parlour.core.Player;
import parlour.core.Round;

/** A journal that keeps what it is given, for tests that need no database. */
public final class Tape implements Journal {
    public static final Clock CLOCK = Clock.fixed(Instant.parse("2026-03-01T12:00:00Z"), ZoneOffset.UTC);
    public static final Lineup ANA_AND_BEN = new Lineup(Player.person("Ana"), Player.person("Ben"));

    private final List<Progress> written = new ArrayList<>();

    public <S, I, E extends Engine<I>> Match<S, I, E> start(Game<S, I, E> game, S setup, long seed) {
        return Match.start(new Header<>("test", game, setup, seed, CLOCK.instant()), this, CLOCK);
    }

    /** Resumes from what has been written so far, and goes on writing here. */
    public <S, I, E extends Engine<I>> Match<S, I, E> resume(Header<S, I, E> header) {
        return Match.resume(new SavedMatch<>(header, recording(), standing()), this, CLOCK);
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
        return new Recording(written.stream()
                .flatMap(progress -> progress.inputs().runs().stream())
                .toList());
    }

    public List<Round> rounds() {
        return written.stream().flatMap(progress -> progress.rounds().stream()).toList();
    }
}
