package parlour.storage.folder;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import parlour.core.BadInput;
import parlour.core.Unprintable;

/** Paths as people type them. Under the C locale, Java on Linux can name no file that has a letter beyond ASCII. */
public final class PathNames {
    private PathNames() {}

    /** Fails with the cause and the remedy. */
    public static Path of(String typed) {
        requireSpellable(typed);
        try {
            Path path = Path.of(typed);
            if (!path.isAbsolute()) {
                // Or it would quietly be looked for in a folder with question marks for a name.
                requireSpellable(System.getProperty("user.dir"));
            }
            return path;
        } catch (InvalidPathException e) {
            throw new BadInput("bad.path", printable(typed), e.getReason());
        }
    }

    public static boolean canSpell(String name) {
        try {
            return Path.of("x" + name.replaceAll("\\p{ASCII}", "")).getNameCount() > 0;
        } catch (InvalidPathException e) {
            return false;
        }
    }

    private static void requireSpellable(String name) {
        if (!canSpell(name)) {
            throw new BadInput("bad.path.locale", printable(name));
        }
    }

    private static String printable(String name) {
        return Unprintable.CHARACTER.matcher(name).replaceAll("\uFFFD");
    }
}
