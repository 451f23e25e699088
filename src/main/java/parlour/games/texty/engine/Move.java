package parlour.games.texty.engine;

import java.util.Locale;
import java.util.regex.Pattern;

/**
 * One command that is recorded.
 *
 * @param what a {@link Way}'s name, an item's name, a room's label, an answer or a chalk mark; empty where the verb needs nothing
 */
public record Move(Verb verb, String what) {
    public static final int LONGEST = 200;

    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

    /** What is done. */
    public enum Verb {
        /** From a monster, going back is fleeing. */
        GO,
        /** Walks to a room on Adventure's map. */
        GO_TO,
        ATTACK,
        DEFEND,
        /** Drinks or equips. */
        USE,
        /** With no name, takes everything. */
        TAKE,
        DROP,
        UNLOCK,
        ANSWER,
        GIVE_UP,
        /** Stakes HP on the next answer, in Adventure. */
        BET,
        MARK,
        /** Takes no turn, and changes nothing but the next hint. */
        HINT
    }

    public Move {
        if (CONTROL.matcher(what).find()) {
            throw new IllegalArgumentException("A move is one line of text");
        }
    }

    public static Move of(Verb verb) {
        return new Move(verb, "");
    }

    public static Move go(Way way) {
        return new Move(Verb.GO, way.name());
    }

    public static Move use(Item item) {
        return new Move(Verb.USE, item.name());
    }

    /** A move that carries the player's own words, cut to a sane length. */
    public static Move saying(Verb verb, String typed) {
        String text = CONTROL.matcher(typed).replaceAll(" ").strip();
        return new Move(
                verb,
                text.substring(
                        0, text.offsetByCodePoints(0, Math.min(LONGEST, text.codePointCount(0, text.length())))));
    }

    /** The plainest line that a player could type for it. */
    public String command() {
        return switch (verb) {
            case GO -> what.toLowerCase(Locale.ROOT);
            case TAKE -> "take " + (what.isEmpty() ? "all" : what);
            default -> (verb.name().toLowerCase(Locale.ROOT).replace('_', ' ') + " " + what).strip();
        };
    }
}
