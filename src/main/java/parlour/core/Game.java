package parlour.core;

import java.util.List;

/**
 * A game and its modes.
 *
 * @param id the name in commands, stored data and package names. It never changes.
 * @param rules every mode, under every version of its rules that has been released
 */
public record Game(String id, List<Rules<?, ?, ?>> rules) {
    public Game {
        rules = List.copyOf(rules);
    }

    public static Game of(Rules<?, ?, ?>... rules) {
        return new Game(rules[0].key().game(), List.of(rules));
    }

    /** Every detail that any of its rules has, once. */
    public List<Detail> details() {
        return rules.stream()
                .flatMap(each -> each.details().stream())
                .distinct()
                .toList();
    }
}
