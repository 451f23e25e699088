package parlour.match;

import java.time.Instant;
import java.util.List;
import parlour.core.Engine;
import parlour.core.Lineup;

/** A whole match as the history or a match file holds it: its inputs, and the rounds that they are said to give. */
public record SavedMatch<S, I, E extends Engine<I, E>>(
        Header<S, I, E> header, Recording recording, List<TimedRound> rounds, Standing standing, Instant playedAt) {
    public SavedMatch {
        rounds = List.copyOf(rounds);
    }

    public MatchSummary summary() {
        return MatchSummary.of(header, standing);
    }

    public Progress progress() {
        return new Progress(header, playedAt, recording, rounds, standing);
    }

    SavedMatch<S, I, E> with(String id, Lineup lineup) {
        Header<S, I, E> changed = new Header<>(id, header.plan().withLineup(lineup), header.startedAt());
        return new SavedMatch<>(changed, recording, rounds, standing, playedAt);
    }

    /** Names are left out, since they may have changed meanwhile. */
    boolean beganAs(SavedMatch<?, ?, ?> other) {
        return header.rules().key().equals(other.header.rules().key())
                && header.seed() == other.header.seed()
                && header.setup().equals(other.header.setup());
    }

    /** Whether this is the other match, played as far or further. */
    boolean covers(SavedMatch<?, ?, ?> other) {
        return beganAs(other) && recording.startsWith(other.recording);
    }
}
