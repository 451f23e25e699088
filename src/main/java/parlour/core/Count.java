package parlour.core;

import java.util.regex.Pattern;

/**
 * The limits of a number that a player chooses.
 *
 * @param key the message that states the limits, given the least and the most
 */
public record Count(String key, int least, int most) {
    /** The score that wins a match, in any game that plays to one. */
    public static final Count TARGET = new Count("bad.target", 1, 10_000);

    /** Digits, which may be grouped in threes in any locale's way, as the messages themselves write them. */
    private static final Pattern WHOLE =
            Pattern.compile("[+-]?(\\d{1,9}|(?!0)\\d{1,3}([,.'’٬\\h]\\d{3}){1,2})", Pattern.UNICODE_CHARACTER_CLASS);

    public int parse(String typed) {
        String text = typed.strip();
        if (!WHOLE.matcher(text).matches()) {
            throw refusal();
        }
        return checked(Integer.parseInt(text.replaceAll("[^-\\p{Nd}]", "")));
    }

    public int checked(int value) {
        if (value < least || value > most) {
            throw refusal();
        }
        return value;
    }

    private BadInput refusal() {
        return new BadInput(key, least, most);
    }
}
