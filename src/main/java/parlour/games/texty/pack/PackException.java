package parlour.games.texty.pack;

import java.util.List;
import java.util.stream.Collectors;

/** A pack that cannot be played, with everything that is wrong with it. */
public final class PackException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Fault> faults;

    PackException(List<Fault> faults) {
        this.faults = List.copyOf(faults);
    }

    /** File by file, and by line within each. */
    public List<Fault> faults() {
        return faults;
    }

    @Override
    public String getMessage() {
        return faults.stream().map(Fault::describe).collect(Collectors.joining("\n"));
    }
}
