package parlour.games.texty.editor;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import parlour.core.Names;

/** Names for packs and sprites, which become the names of files on whatever system a friend has. */
public final class FileNames {
    private static final Pattern FORBIDDEN = Pattern.compile("[<>:\"/\\\\|?*\\p{C}]|^\\.|\\.$");
    private static final Pattern RESERVED =
            Pattern.compile("(?i)(con|prn|aux|nul|com[0-9]|lpt[0-9])(\\..*)?|.*\\.(zip|txt)");

    private FileNames() {}

    /** The key of the message that says what is wrong with a name. */
    public static Optional<String> fault(String name) {
        if (name.isBlank()) {
            return Optional.of("name.blank");
        }
        if (name.codePointCount(0, name.length()) > Names.LONGEST) {
            return Optional.of("name.long");
        }
        if (FORBIDDEN.matcher(name).find()) {
            return Optional.of("name.marks");
        }
        return RESERVED.matcher(name).matches() ? Optional.of("name.reserved") : Optional.empty();
    }

    /** The name itself if it is free, or else with the first number that makes it so. */
    public static String unused(String name, String beforeNumber, Predicate<String> taken) {
        String stem = name.replaceFirst(Pattern.quote(beforeNumber) + "[0-9]+$", "");
        String free = name;
        for (int number = 2; taken.test(free); number++) {
            free = stem + beforeNumber + number;
        }
        return free;
    }
}
