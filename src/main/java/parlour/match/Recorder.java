package parlour.match;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gathers inputs until they are taken as a {@link Recording}. */
final class Recorder<I> {
    private final Function<I, String> encode;
    private final List<Recording.Run> runs = new ArrayList<>();
    private @Nullable I last;
    private int repeats;
    private int waiting;

    Recorder(Function<I, String> encode) {
        this.encode = encode;
    }

    void add(I input) {
        if (!input.equals(last)) {
            closeRun();
            last = input;
        }
        repeats++;
        waiting++;
    }

    int waiting() {
        return waiting;
    }

    Recording take() {
        closeRun();
        Recording taken = new Recording(runs);
        runs.clear();
        waiting = 0;
        return taken;
    }

    private void closeRun() {
        if (last != null) {
            runs.add(new Recording.Run(repeats, encode.apply(last)));
        }
        last = null;
        repeats = 0;
    }
}
