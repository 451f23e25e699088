package parlour.history;

import parlour.core.Detail;

/** What rounds can be sorted by: a column that every game has, or one of a game's own. */
public sealed interface RoundKey permits SortKey, RoundKey.OfDetail {
    /** The detail at this place, from 0, in its game's list. */
    record OfDetail(int index, Detail detail) implements RoundKey {}
}
