package parlour.app;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Puts a usage error into one line that says what to type instead. */
final class Misuse {
    private Misuse() {}

    static String explain(ParameterException fault) {
        CommandLine command = fault.getCommandLine();
        String name = command.getCommandSpec().qualifiedName();
        List<String> choices = List.copyOf(command.getSubcommands().keySet());
        String kind = command.getCommandName().equals("open") ? "game" : "command";
        String offer = "Choose from: " + String.join(", ", choices) + ".";
        String help = "See '" + name + " --help'.";
        if (!choices.isEmpty() && fault instanceof UnmatchedArgumentException stray && !stray.isUnknownOption()) {
            String typed = stray.getUnmatched().get(0);
            String guess = choices.stream()
                    .filter(choice -> resembles(typed, choice))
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

    /** The same start, and the same letters but for one in any order, which covers most slips of the fingers. */
    private static boolean resembles(String typed, String choice) {
        StringBuilder unused = new StringBuilder(choice);
        typed.chars().map(Character::toLowerCase).forEach(letter -> {
            int at = unused.indexOf(Character.toString(letter));
            if (at >= 0) {
                unused.deleteCharAt(at);
            }
        });
        return typed.regionMatches(true, 0, choice, 0, 1)
                && choice.length() - unused.length() >= Math.max(typed.length(), choice.length()) - 1;
    }
}
