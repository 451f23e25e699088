package parlour.storage.history;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import parlour.history.RoundFilter;
import parlour.storage.tables.Sql;

/**
 * Builds the SQL for the rows of one table in one order.
 *
 * @param order ends in the row's id, so that there are no ties
 */
record Select<T>(Table<T> table, RoundFilter filter, List<Term<T>> order, boolean ascending) {
    /** What differs between rounds and matches. A table's name is also that of its running total in the pairings. */
    record Table<T>(String name, String columns, Sql.Row<T> reader, Function<Conditions, Clause> where) {}

    /** One part of a sort key: how SQL computes it, and the same value for a row that has been read. */
    record Term<T>(String sql, Function<T, Object> value) {
        static <T> Term<T> text(String sql, Function<T, Object> value) {
            return new Term<>(sql + " COLLATE NOCASE", value);
        }
    }

    Select<T> reversed() {
        return new Select<>(table, filter, order, !ascending);
    }

    boolean sortsBySentence() {
        return order.get(0).sql().startsWith(Sentences.TEXT);
    }

    Clause after(T known) {
        return Clause.of(
                "(%s) %s (%s)".formatted(join(Term::sql), ascending ? ">" : "<", Sql.marks(order.size())),
                order.stream().map(term -> term.value().apply(known)).toArray());
    }

    String rowId() {
        return table.name() + ".rowid";
    }

    Clause count(Clause where) {
        return where.within("SELECT count(*)" + from(), "");
    }

    Clause all(Clause where) {
        return where.within("SELECT " + table.columns() + from(), orderBy());
    }

    /** The inner query sorts keys alone; whole rows are read only for the page. */
    Clause page(Clause where, int skip, int limit) {
        if (skip > 0) {
            // Given a limit, SQLite sorts by a tree, which at depth is far slower than the merge it uses without one.
            return all(where.within(
                    rowId() + " IN (WITH sorted AS MATERIALIZED (SELECT " + rowId() + " AS place" + from(),
                    orderBy() + ") SELECT place FROM sorted LIMIT " + limit + " OFFSET " + skip + ")"));
        }
        return all(where.within(rowId() + " IN (SELECT " + rowId() + from(), orderBy() + " LIMIT " + limit + ")"));
    }

    private String from() {
        return " FROM " + table.name() + (sortsBySentence() ? Sentences.JOIN : "") + " WHERE ";
    }

    private String orderBy() {
        return " ORDER BY " + join(term -> term.sql() + (ascending ? "" : " DESC"));
    }

    private String join(Function<Term<T>, String> part) {
        return order.stream().map(part).collect(Collectors.joining(", "));
    }
}
