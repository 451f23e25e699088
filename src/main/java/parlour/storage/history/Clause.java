package parlour.storage.history;

import java.util.List;
import java.util.stream.Stream;

/** A piece of SQL with the values for its question marks, which therefore cannot fall out of step. */
record Clause(String text, List<Object> values) {
    static final Clause TRUE = of("1");

    static Clause of(String text, Object... values) {
        return new Clause(text, List.of(values));
    }

    /** Any number of values, as one parameter. */
    static Clause in(String column, List<Long> values) {
        return values.isEmpty() ? of("0") : of(column + " IN (SELECT value FROM json_each(?))", values.toString());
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
