package parlour.match;

import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;

/** What a match has done since it last saved: the new inputs and rounds, and where they leave it. */
public record Progress(
        Header<?, ?, ?> header, Instant at, Recording inputs, List<TimedRound> rounds, Standing standing) {
    public Progress {
        rounds = List.copyOf(rounds);
    }

    /** Consecutive pieces of one match, as one. */
    public static Progress join(List<Progress> pieces) {
        Progress last = pieces.get(pieces.size() - 1);
        return new Progress(
                last.header(),
                last.at(),
                Recording.parse(
                        pieces.stream().map(piece -> piece.inputs().text()).collect(Collectors.joining())),
                pieces.stream().flatMap(piece -> piece.rounds().stream()).toList(),
                last.standing());
    }

    /** For progress that runs from the start of its match. */
    public SavedMatch<?, ?, ?> whole() {
        return new SavedMatch<>(header, inputs, rounds, standing, at);
    }
}
