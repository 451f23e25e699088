package parlour.history;

/** Rounds in an order. */
public record RoundQuery(RoundFilter filter, RoundKey key, boolean ascending) {
    public RoundQuery(RoundFilter filter, Order<RoundKey> order) {
        this(filter, order.key(), order.ascending());
    }

    public static RoundQuery newestFirst(RoundFilter filter) {
        return new RoundQuery(filter, SortKey.WHEN, false);
    }

    public RoundQuery reversed() {
        return new RoundQuery(filter, key, !ascending);
    }
}
