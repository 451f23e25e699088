package parlour.history;

/** What a table is sorted by, and which way. */
public record Order<K>(K key, boolean ascending) {
    public static <K> Order<K> descending(K key) {
        return new Order<>(key, false);
    }

    /** The order after a click on a heading: another column ascending, or this one the other way. */
    public Order<K> then(K chosen) {
        return new Order<>(chosen, !chosen.equals(key) || !ascending);
    }
}
