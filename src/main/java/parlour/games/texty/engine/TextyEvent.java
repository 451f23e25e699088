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
    /** The player set off through a door, and went on for so many rooms. */
    record Walked(Way way, int rooms) implements TextyEvent {}

    /** The monster was hit; a blow of 0 glanced off. */
    record Struck(int damage, int hpLeft) implements TextyEvent {}

    /** The monster drew back for a heavy blow. */
    record WoundUp() implements TextyEvent {}

    /** The monster struck. */
    record Wounded(int damage, boolean heavy, boolean blocked, int hpLeft) implements TextyEvent {}

    /** The player lost HP to something other than a blow. */
    record Harmed(Harm harm, int damage, int hpLeft) implements TextyEvent {}

    /** What can do that. */
    enum Harm {
        POISON,
        SPINES,
        BET
    }

    /** Something happened that needs only to be told. */
    record Noted(Incident incident) implements TextyEvent {}

    /** What that can be. */
    enum Incident {
        DODGED,
        HELD_OFF,
        ABOUT_TO_RUN,
        BET_MADE,
        BET_WON
    }

    /** The player used a tool up. */
    record Spent(Item tool) implements TextyEvent {}

    /** The right tool ended the monster's trait. */
    record Countered(Trait trait) implements TextyEvent {}

    /** The monster entered its next phase. */
    record Changed(Trait trait) implements TextyEvent {}

    /** The monster healed. */
    record Regrew(int hp) implements TextyEvent {}

    /** The monster took something from the bag. */
    record Stole(Item item) implements TextyEvent {}

    /** The monster left, with all that it had but a key. */
    record RanOff(Sight.Foe foe) implements TextyEvent {}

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
     * @param score the player's HP or in Adventure their points, and the encounters that they have won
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
        GOT_AWAY("FIGHT", Outcome.DRAW),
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
