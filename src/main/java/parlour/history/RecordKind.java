package parlour.history;

import parlour.core.RulesKey;

/** Something for which there is a record. Each mode has its own, under each version of its rules. */
public sealed interface RecordKind {
    RulesKey rules();

    /** What every game's finished matches are measured by. */
    enum Measure {
        SCORE,
        MARGIN,
        LENGTH
    }

    /** The greatest measure of any finished match. */
    record OfMatch(RulesKey rules, Measure measure) implements RecordKind {}

    /** The greatest amount in any round, of the detail at this place in the rules' list. */
    record OfRound(RulesKey rules, int index) implements RecordKind {}
}
