package parlour.match;

import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlour.core.Engine;
import parlour.core.Round;

/** All that is known of a match: its inputs, and the rounds that they are said to give. A match file holds one. */
public record Transcript<S, I, E extends Engine<I>>(SavedMatch<S, I, E> saved, List<Entry> rounds, Instant playedAt) {
    /** A round, and when it was played. */
    public record Entry(Round round, Instant at) {}

    public Transcript {
        rounds = List.copyOf(rounds);
    }

    /** Joins up all the progress of one match. */
    static <S, I, E extends Engine<I>> Transcript<S, I, E> of(Header<S, I, E> header, List<Progress> whole) {
        Progress last = whole.get(whole.size() - 1);
        Recording inputs = Recording.parse(
                whole.stream().map(progress -> progress.inputs().text()).collect(Collectors.joining()));
        List<Entry> rounds = whole.stream()
                .flatMap(progress -> progress.rounds().stream().map(round -> new Entry(round, progress.at())))
                .toList();
        return new Transcript<>(new SavedMatch<>(header, inputs, last.standing()), rounds, last.at());
    }

    public Header<S, I, E> header() {
        return saved.header();
    }

    public MatchSummary summary() {
        return new MatchSummary(
                header().id(), header().game().id(), header().lineup(), header().startedAt(), saved.standing());
    }

    Transcript<S, I, E> withId(String id) {
        Header<S, I, E> old = header();
        Header<S, I, E> renamed = new Header<>(id, old.game(), old.setup(), old.seed(), old.startedAt());
        return new Transcript<>(new SavedMatch<>(renamed, saved.recording(), saved.standing()), rounds, playedAt);
    }

    /** Whether this is the other match, played as far or further. */
    boolean covers(Transcript<?, ?, ?> other) {
        return other.rounds().size() <= rounds().size()
                && IntStream.range(0, other.rounds().size())
                        .allMatch(i -> rounds().get(i)
                                .round()
                                .equals(other.rounds().get(i).round()))
                && header().seed() == other.header().seed()
                && saved.recording().startsWith(other.saved.recording());
    }
}
