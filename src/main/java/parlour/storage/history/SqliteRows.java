package parlour.storage.history;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import parlour.history.Rows;
import parlour.storage.tables.Sql;

/**
 * The rows of one query.
 *
 * @param newest the greatest row id when it was asked
 */
record SqliteRows<T>(
        CancellableReader reading, Sentences sentences, Select<T> select, Conditions conditions, long newest)
        implements Rows<T> {
    static <T> SqliteRows<T> ask(CancellableReader reading, Sentences sentences, Select<T> select) {
        return reading.read(sql -> new SqliteRows<>(
                reading,
                sentences,
                select,
                new Conditions(sql, select.filter(), sentences),
                sql.number("SELECT max(rowid) FROM " + select.table().name())));
    }

    @Override
    public int count() {
        if (!conditions.totalled()) {
            return reading.read(sorting(count(where())));
        }
        String table = select.table().name();
        Clause total = conditions.onPairings().within("SELECT sum(" + table + ") FROM pairings WHERE ", "");
        Clause later = Clause.of("rowid > ?", newest)
                .and(conditions.onPairings())
                .within("SELECT count(*) FROM " + table + " NOT INDEXED WHERE ", "");
        return reading.read(sql -> Math.toIntExact(
                sql.number(total.text(), total.arguments()) - sql.number(later.text(), later.arguments())));
    }

    @Override
    public List<T> first(int limit) {
        return fetch(where(), 0, limit);
    }

    @Override
    public List<T> after(T known, int limit) {
        return fetch(where().and(select.after(known)), 0, limit);
    }

    @Override
    public Optional<T> at(int position) {
        return fetch(where(), position, 1).stream().findFirst();
    }

    @Override
    public int positionOf(T known) {
        return reading.read(sorting(count(where().and(select.reversed().after(known)))));
    }

    @Override
    public Rows<T> reversed() {
        return new SqliteRows<>(reading, sentences, select.reversed(), conditions, newest);
    }

    /** In one pass, where pages in an order that has no index would each read the whole table. */
    void stream(Consumer<T> use) {
        Clause all = select.all(where());
        reading.readOnce(sorting(sql -> {
            sql.each(all.text(), select.table().reader(), use, all.arguments());
            return all;
        }));
    }

    private Clause where() {
        return Clause.of("+" + select.rowId() + " <= ?", newest)
                .and(select.table().where().apply(conditions));
    }

    private Sql.Work<Integer> count(Clause where) {
        Clause count = select.count(where);
        return sql -> Math.toIntExact(sql.number(count.text(), count.arguments()));
    }

    private List<T> fetch(Clause where, int skip, int limit) {
        Clause page = select.page(where, skip, limit);
        return reading.read(sorting(sql -> sql.list(page.text(), select.table().reader(), page.arguments())));
    }

    /** For work that uses the order. */
    private <R> Sql.Work<R> sorting(Sql.Work<R> work) {
        return sql -> {
            if (select.sortsBySentence()) {
                sentences.prepare(sql);
            }
            return work.run(sql);
        };
    }
}
