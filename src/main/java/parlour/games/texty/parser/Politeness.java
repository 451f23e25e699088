package parlour.games.texty.parser;

import java.util.regex.Pattern;

/** Takes off the words that people wrap a command in. */
final class Politeness {
    private static final Pattern BEFORE = Pattern.compile(
            "(?i)^(?:(?:please|pls|ok|okay|so|well|um|just|then|and|now(?! what)|let['’]?s|let me|try to|how do i(?! play)"
                    + "|(?:can|could|may|shall|should) (?:i|we|you)(?: have| get(?= an? (?:hint|clue)))?"
                    + "|(?:give|show|tell) me(?: the| my)?|show(?: the| my)?|(?:check|open|view)(?: the| my)?(?= (?:map|inventory|bag|health))"
                    + "|i['’]?(?:d like|m going|ll)(?: to)?|i (?:would like|want|wish|need|am going|will|try)(?: to)?|i wanna|i)"
                    + "[ ,]+(?=\\S))+");

    private static final Pattern AFTER =
            Pattern.compile("(?i)(?:[ ,]+(?:please|pls|thanks|thank you|now(?<!what now)))+[ ?!.]*$");

    private Politeness() {}

    static String without(String line) {
        return AFTER.matcher(BEFORE.matcher(line.strip()).replaceFirst("")).replaceFirst("");
    }
}
