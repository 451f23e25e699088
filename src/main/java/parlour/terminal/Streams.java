package parlour.terminal;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Optional;

/** What a {@link Console} reads and writes. */
interface Streams {
    PrintWriter out();

    PrintWriter err();

    /** Shows the prompt and reads a line. Empty at the end of input. */
    Optional<String> readLine(String prompt);

    /** Why a write to {@link #out} failed, if one did. A reader that has left is no failure. */
    Optional<IOException> outputFailure();
}
