package parlour.app;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Puts a usage error into one line that says what to type instead. */
final class UsageErrors {
    private UsageErrors() {}

    static String explain(ParameterException fault) {
        CommandLine command = fault.getCommandLine();
        String name = command.getCommandSpec().qualifiedName();
        List<String> choices = List.copyOf(command.getSubcommands().keySet());
        String kind = command.getCommandName().equals("open") ? "game" : "command";
        String offer = "Choose from: " + String.join(", ", choices) + ".";
        String help = "See '" + name + " --help'.";
        if (!choices.isEmpty() && fault instanceof UnmatchedArgumentException stray && !stray.isUnknownOption()) {
            String typed = stray.getUnmatched().get(0);
            String guess = stray.getSuggestions().stream()
                    .findFirst()
                    .map(choice -> "Did you mean '" + name + " " + choice + "'? ")
                    .orElse("");
            return "Unknown " + kind + " '" + typed + "'. " + guess + offer;
        }
        if (String.valueOf(fault.getMessage()).startsWith("Missing required subcommand")) {
            return "'" + name + "' needs a " + kind + ". " + offer;
        }
        return fault.getMessage() + ". " + help;
    }
}
