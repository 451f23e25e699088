package parlour.games.texty.pack;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.games.texty.engine.Answers;
import parlour.games.texty.engine.Trait;
import parlour.games.texty.engine.WeaponStyle;

/** The words of the Trait and Marking columns. An older pack may use such a column for its own ends, so no word is a fault. */
public final class TraitWords {
    /** For a monster that is to have no trait, where an empty cell would deal it one. */
    public static final String NONE = "none";

    public static final String EXACT = "exact";

    private static final Map<String, String> OTHER_WORDS = Map.of(
            "armored", "armoured",
            "fast", "quick",
            "poisonous", "venomous",
            "spiky", "spiny",
            "thief", "thieving",
            "coward", "cowardly",
            "reach", "long",
            "strict", EXACT);

    private TraitWords() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** Null where the game is to deal one. */
    static @Nullable List<Trait> traits(Entry monster) {
        List<String> words = known(monster, Column.TRAIT, choices(TableKind.MONSTERS));
        return words.isEmpty()
                ? null
                : words.stream()
                        .filter(word -> !word.equals(NONE))
                        .map(word -> Trait.valueOf(word.toUpperCase(Locale.ROOT)))
                        .toList();
    }

    /** Null where the game is to deal one. */
    static @Nullable WeaponStyle style(Entry weapon) {
        return known(weapon, Column.TRAIT, choices(TableKind.ITEMS)).stream()
                .findFirst()
                .map(word -> WeaponStyle.valueOf(word.toUpperCase(Locale.ROOT)))
                .orElse(null);
    }

    /** Null for the usual marking. */
    static @Nullable Boolean exact(Entry riddle) {
        return known(riddle, Column.MARKING, choices(TableKind.RIDDLES)).isEmpty() ? null : Boolean.TRUE;
    }

    /** What the table's Trait or Marking column may say. */
    public static List<String> choices(TableKind table) {
        return switch (table) {
            case MONSTERS ->
                Stream.concat(Stream.of(Trait.values()).map(TraitWords::of), Stream.of(NONE))
                        .toList();
            case ITEMS -> Stream.of(WeaponStyle.values()).map(TraitWords::of).toList();
            case RIDDLES, ROOMS -> List.of(EXACT);
        };
    }

    private static List<String> known(Entry entry, Column column, List<String> choices) {
        List<String> words = Stream.of(Answers.plain(entry.cell(column)).split(" "))
                .filter(word -> !word.matches("|and|then"))
                .map(word -> OTHER_WORDS.getOrDefault(word, word))
                .toList();
        if (!choices.containsAll(words)) {
            entry.note("note.word", column.title(), Text.excerpt(entry.cell(column)), String.join(", ", choices));
        }
        return words.stream().filter(choices::contains).toList();
    }
}
