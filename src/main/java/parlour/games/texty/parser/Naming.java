package parlour.games.texty.parser;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.games.texty.engine.Answers;
import parlour.games.texty.engine.Item;

/** Finds the items that some words name. */
final class Naming {
    private static final Pattern FILLER = Pattern.compile("\\b(the|an?|my|some|that|this|up|to|on|with|at)\\b");
    private static final Map<String, Item.Kind> KINDS = Map.of(
            "weapon",
            Item.Kind.WEAPON,
            "armour",
            Item.Kind.ARMOUR,
            "armor",
            Item.Kind.ARMOUR,
            "potion",
            Item.Kind.POTION,
            "key",
            Item.Kind.KEY);

    private Naming() {}

    /** As {@link Answers#plain}, with the letters that few keyboards have spelt out. */
    static String plain(String text) {
        return Answers.plain(text)
                .replace("œ", "oe")
                .replace("æ", "ae")
                .replace('ø', 'o')
                .replace('ł', 'l');
    }

    static String withoutFiller(String words) {
        return FILLER.matcher(words).replaceAll(" ").replaceAll(" +", " ").strip();
    }

    /** By the whole name; or else by the starts of its words, by any part of it, or by its kind. No words name them all. */
    static List<Item> find(String words, List<Item> among) {
        String wanted = withoutFiller(words);
        List<Item> items = among.stream().distinct().toList();
        List<Predicate<Item>> ways = List.of(
                item -> plain(item.name()).equals(words),
                item -> Stream.of(wanted.split(" ", -1))
                        .allMatch(word -> (" " + plain(item.name())).contains(" " + word)),
                item -> wanted.length() > 2
                        && plain(item.name()).replace(" ", "").contains(wanted.replace(" ", "")),
                item -> item.kind() == KINDS.get(wanted),
                item -> item.style() != null && wanted.matches("(?i)" + item.style() + "( weapon| one)?"));
        return ways.stream()
                .map(way -> items.stream().filter(way).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    static Optional<Item> nearest(String words, List<Item> among) {
        return among.stream()
                .filter(item -> {
                    String name = plain(item.name());
                    return Spelling.nearest(
                                    withoutFiller(words),
                                    Stream.concat(Stream.of(name), Stream.of(name.split(" ", -1)))
                                            .toList())
                            .isPresent();
                })
                .findFirst();
    }
}
