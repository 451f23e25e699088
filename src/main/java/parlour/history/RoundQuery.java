package parlour.history;

/** Rounds in an order. Ties keep the order in which they were stored, so every round has one place. */
public record RoundQuery(RoundFilter filter, SortKey key, boolean ascending) {
    public static RoundQuery newestFirst(RoundFilter filter) {
        return new RoundQuery(filter, SortKey.WHEN, false);
    }

    public RoundQuery reversed() {
        return new RoundQuery(filter, key, !ascending);
    }

    public RoundQuery with(RoundFilter other) {
        return new RoundQuery(other, key, ascending);
    }
}
