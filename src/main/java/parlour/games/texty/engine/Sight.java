package parlour.games.texty.engine;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that the player can see from where they stand. Views and scripted players get nothing more.
 *
 * @param room a number that is the same on every visit, to vary the decoration by
 * @param doors the ways out, relative to the way the player faces
 * @param wayOut whether the forward door is the maze's exit
 * @param chalk what is chalked here, or an empty string
 */
public record Sight(
        int room, Set<Way> doors, boolean wayOut, Optional<Occupant> occupant, List<Item> floor, String chalk) {
    /** Whoever or whatever stands in the middle of the room. */
    public sealed interface Occupant {
        /** Its name among the setup's sprites. */
        String sprite();
    }

    /**
     * A living monster.
     *
     * @param windingUp its next blow will be a heavy one
     * @param begun whether a turn has been taken, so that going back costs a blow
     * @param trait the one that it has just now, if any
     * @param poison the HP that its venom takes each turn
     */
    public record Foe(
            Monster monster,
            int hp,
            boolean windingUp,
            boolean guardian,
            boolean begun,
            @Nullable Trait trait,
            boolean aboutToRun,
            int poison)
            implements Occupant {
        /** With nothing left in it. */
        public Foe fallen() {
            return new Foe(monster, 0, false, guardian, begun, null, false, 0);
        }

        @Override
        public String sprite() {
            return monster.sprite();
        }
    }

    /**
     * The riddler, with a riddle still open.
     *
     * @param sells he holds something needed, and parts with it at a price if the riddle is given up
     */
    public record Riddler(String question, boolean sells) implements Occupant {
        @Override
        public String sprite() {
            return Sprite.RIDDLER;
        }
    }

    /** A lock that bars every door but the one behind the player. */
    public record Lock(Item key) implements Occupant {
        @Override
        public String sprite() {
            return Sprite.LOCK;
        }
    }
}
