package parlour.match;

import java.time.Instant;
import java.util.List;
import parlour.core.Round;

/** What a match has done since it last saved: the new inputs and rounds, and where they leave it. */
public record Progress(Header<?, ?, ?> header, Instant at, Recording inputs, List<Round> rounds, Standing standing) {
    public Progress {
        rounds = List.copyOf(rounds);
    }
}
