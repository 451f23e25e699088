package parlour.storage;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** A piece of SQL with the values for its question marks, which therefore cannot fall out of step. */
record Clause(String text, List<Object> values) {
    static final Clause TRUE = of("1");

    static Clause of(String text, Object... values) {
        return new Clause(text, List.of(values));
    }

    static Clause in(String column, List<String> values) {
        return of(column + " IN (" + marks(values.size()) + ")", values.toArray());
    }

    static String marks(int count) {
        return String.join(", ", Collections.nCopies(count, "?"));
    }

    Clause and(Clause other) {
        return equals(TRUE) ? other : other.equals(TRUE) ? this : join(" AND ", other);
    }

    Clause or(Clause other) {
        return join(" OR ", other).within("(", ")");
    }

    Clause within(String before, String after) {
        return new Clause(before + text + after, values);
    }

    Object[] arguments() {
        return values.toArray();
    }

    private Clause join(String word, Clause other) {
        return new Clause(
                text + word + other.text,
                Stream.concat(values.stream(), other.values.stream()).toList());
    }
}
