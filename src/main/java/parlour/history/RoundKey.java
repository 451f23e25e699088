package parlour.history;

import parlour.core.Detail;

/** What rounds can be sorted by: a column that every game has, or one of a game's own. */
public sealed interface RoundKey permits SortKey, RoundKey.OfDetail {
    /** A detail, wherever each set of rules keeps it. */
    record OfDetail(Detail detail) implements RoundKey {}
}
