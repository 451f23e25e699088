package parlour.games.texty.engine;

import java.util.List;
import parlour.core.Detail;
import parlour.core.Event;
import parlour.core.Fact;
import parlour.core.Outcome;
import parlour.core.Round;
import parlour.core.Score;

/** What a move can make happen. */
public sealed interface TextyEvent extends Event {
    /** The player passed through a door. */
    record Walked(Way way) implements TextyEvent {}

    /** The monster was hit; a blow of 0 glanced off. */
    record Struck(int damage) implements TextyEvent {}

    /** The monster drew back for a heavy blow. */
    record WoundUp() implements TextyEvent {}

    /** The monster struck. */
    record Wounded(int damage, boolean heavy, boolean blocked) implements TextyEvent {}

    /** A monster fell, a riddle was solved or a lock opened. */
    record Overcame(Sight.Occupant who) implements TextyEvent {}

    /** An answer was wrong. */
    record Mocked() implements TextyEvent {}

    /** The player asked for a hint. */
    record Hinted() implements TextyEvent {}

    /** The player gave a riddle up, and paid so many HP. */
    record GaveUp(String answer, int price) implements TextyEvent {}

    /** An item came to light on the floor. */
    record Revealed(Item item) implements TextyEvent {}

    /** An item went into the bag. */
    record Gained(Item item) implements TextyEvent {}

    /** The player put an item down. */
    record Dropped(Item item) implements TextyEvent {}

    /** The player took up a weapon or put on armour. */
    record Equipped(Item item) implements TextyEvent {}

    /** A potion gave back so many HP. */
    record Healed(int hp) implements TextyEvent {}

    /** The player chalked the room. */
    record Marked(String chalk) implements TextyEvent {}

    /** The player found the way out, or died. */
    record Ended(boolean escaped) implements TextyEvent {}

    /**
     * A fight, riddle or lock is over, which is one round.
     *
     * @param score the player's HP, and the encounters that they have won
     */
    record Encounter(int number, String opponent, Result result, int damage, Score score)
            implements TextyEvent, RoundEnded {
        public static final List<Detail> DETAILS = List.of(
                new Detail("kind", Detail.Kind.WORD),
                new Detail("opponent", Detail.Kind.OPPONENT),
                new Detail("result", Detail.Kind.WORD),
                new Detail("damage", Detail.Kind.AMOUNT));

        @Override
        public Round round() {
            return new Round(
                    number,
                    result.outcome,
                    score,
                    List.of(new Fact.Word(result.kind), new Fact.Word(opponent), Fact.of(result), Fact.of(damage)));
        }
    }

    /** How an encounter ended. */
    enum Result {
        SLAIN("FIGHT", Outcome.ONE),
        FLED("FIGHT", Outcome.DRAW),
        DIED("FIGHT", Outcome.TWO),
        SOLVED("RIDDLE", Outcome.ONE),
        GAVE_UP("RIDDLE", Outcome.TWO),
        OPENED("LOCK", Outcome.ONE);

        final String kind;
        final Outcome outcome;

        Result(String kind, Outcome outcome) {
            this.kind = kind;
            this.outcome = outcome;
        }
    }
}
