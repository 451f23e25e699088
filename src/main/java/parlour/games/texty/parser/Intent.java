package parlour.games.texty.parser;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a line's first words ask for, with every way of saying it. The first is the one that is suggested and completed. */
enum Intent {
    FORWARD("forward", "f", "forwards", "ahead", "straight", "straight on", "on", "onward"),
    LEFT("left", "l"),
    RIGHT("right", "r"),
    BACK("back", "b", "backward", "backwards", "behind", "around", "round"),
    GO("go", "move", "walk", "turn", "head", "step"),
    ATTACK("attack", "a", "hit", "fight", "kill", "strike", "stab", "slay"),
    DEFEND("defend", "d", "block", "parry", "guard", "dodge"),
    FLEE("flee", "run", "run away", "retreat", "escape"),
    TAKE("take", "t", "get", "grab", "pick up", "pick", "loot"),
    DROP("drop", "put down", "discard"),
    WIELD("wield", "equip", "hold"),
    WEAR("wear", "put on"),
    DRINK("drink", "quaff", "heal", "eat"),
    USE("use"),
    UNLOCK("unlock", "open"),
    ANSWER("answer", "say", "guess"),
    GIVE_UP("give up", "pass", "surrender"),
    MARK("mark", "chalk", "write"),
    LOOK("look", "look around"),
    EXAMINE("examine", "x", "look at", "inspect", "read"),
    INVENTORY("inventory", "i", "inv", "bag", "items"),
    MAP("map", "m"),
    HELP("help", "commands"),
    HINT("hint", "clue"),
    AGAIN("again", "g", "repeat"),
    QUIT("quit", "save"),
    COMPASS("north", "south", "east", "west", "n", "s", "e", "w");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<String> phrases;

    Intent(String... phrases) {
        this.phrases = List.of(phrases);
    }

    /** An intent, and what is left of the line after its phrase. */
    record Heard(Intent intent, String rest) {}

    /** The intent whose longest phrase starts these plain words. */
    static Optional<Heard> in(String words) {
        Heard best = null;
        for (Intent intent : values()) {
            for (String phrase : intent.phrases) {
                if (words.startsWith(phrase)
                        && (words.length() == phrase.length() || words.charAt(phrase.length()) == ' ')) {
                    String rest = words.substring(phrase.length()).strip();
                    best = best == null || rest.length() < best.rest().length() ? new Heard(intent, rest) : best;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    static List<String> allPhrases() {
        return Stream.of(values())
                .filter(intent -> intent != COMPASS)
                .flatMap(intent -> intent.phrases.stream())
                .toList();
    }
}
