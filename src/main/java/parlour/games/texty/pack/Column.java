package parlour.games.texty.pack;

import java.util.List;
import parlour.games.texty.engine.Answers;

/**
 * A column that a table may have.
 *
 * @param title its name in a header and in faults
 * @param repeats whether a table may have several, such as "Hint 1" and "Hint 2"
 * @param aliases other names for it, as bare lower-case letters
 */
record Column(String title, boolean repeats, List<String> aliases) {
    static Column single(String title, String... aliases) {
        return new Column(title, false, List.of(aliases));
    }

    static Column repeating(String title, String... aliases) {
        return new Column(title, true, List.of(aliases));
    }

    boolean isCalled(String heading) {
        String bare = Answers.bare(Text.excerpt(heading));
        String name = repeats ? bare.replaceFirst("[0-9]+$", "") : bare;
        return name.equals(Answers.bare(title)) || aliases.contains(name);
    }
}
