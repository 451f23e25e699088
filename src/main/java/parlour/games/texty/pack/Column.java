package parlour.games.texty.pack;

import java.util.Locale;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.games.texty.engine.Answers;

/** A column that the game knows. */
public enum Column {
    NAME("Name", "monstername itemname"),
    HP("HP", "health hitpoints"),
    ATTACK("Attack", "damage"),
    SPRITE("Sprite", "spritenumber spriteno spritename"),
    VALUE("Value", ""),
    KIND("Kind", "type"),
    QUESTION("Question", "riddle"),
    ANSWER("Answer", "answers"),
    HINT("Hint", "hints"),
    TRAIT("Trait", "traits"),
    MARKING("Marking", ""),
    DESCRIPTION("Description", "");

    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,9}$");

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final KnownNames names;

    /** As {@link Answers#bare} gives them. */
    private record KnownNames(Set<String> usual, Set<String> other) {}

    Column(String title, String aliases) {
        this.title = title;
        String other = ResourceBundle.getBundle("parlour.games.texty.pack.headings", Locale.ROOT)
                .getString(name());
        names = new KnownNames(
                Set.of((title.toLowerCase(Locale.ROOT) + " " + aliases).strip().split(" ")), Set.of(other.split(" ")));
    }

    /** Its name in a header and in faults. */
    public String title() {
        return title;
    }

    /** Whether a table may have several, such as "Hint 1" and "Hint 2". */
    public boolean repeats() {
        return this == ANSWER || this == HINT || this == TRAIT || this == MARKING;
    }

    /** Whether its text is told to the player, with colour codes and line breaks. */
    public boolean isProse() {
        return this == QUESTION || this == HINT || this == DESCRIPTION;
    }

    /** Whether it holds words, even if they are spelt with digits. */
    boolean isText() {
        return isProse() || this == NAME || this == ANSWER;
    }

    /** The number that ends a heading such as "Hint 2", or 0. */
    public static int numberIn(String heading) {
        Matcher number = NUMBER.matcher(Answers.bare(Text.excerpt(heading)));
        return number.find() ? Integer.parseInt(number.group()) : 0;
    }

    /** By one of its usual names. The heading is bare. */
    boolean isCalled(String heading) {
        return names.usual().contains(withoutNumber(heading));
    }

    /** In other words, or in another language. */
    boolean mayBeCalled(String heading) {
        String name = withoutNumber(heading).replaceAll("^the|text$", "");
        return names.other().contains(name) || names.usual().contains(name);
    }

    private String withoutNumber(String heading) {
        return repeats() ? NUMBER.matcher(heading).replaceFirst("") : heading;
    }
}
