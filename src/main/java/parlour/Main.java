package parlour;

import parlour.app.ParlourCommand;
import parlour.terminal.Arguments;
import parlour.terminal.Console;

/** Starts Parlour. It does not extend {@code Application}, so that commands run without JavaFX or a display. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(ParlourCommand.run(Console.standard(), Arguments.mended(arguments)));
    }
}
