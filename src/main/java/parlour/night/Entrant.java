package parlour.night;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import parlour.core.BadInput;
import parlour.core.Names;
import parlour.presets.Strength;

/**
 * Someone in a night.
 *
 * @param strength null for a person
 * @param away whether they have left, which gives their opponents the matches still to come
 */
public record Entrant(String name, @Nullable Strength strength, boolean away) {
    public static final int FEWEST = 2;
    public static final int MOST = 8;

    public static Entrant person(String typed) {
        return new Entrant(Names.checked(typed), null, false);
    }

    public static Entrant computer(String name, Strength strength) {
        return new Entrant(name, strength, false);
    }

    /** Refuses too few, too many, and two of one name. */
    public static List<Entrant> checked(List<Entrant> entrants) {
        if (entrants.size() < FEWEST || entrants.size() > MOST) {
            throw new BadInput("bad.entrants", FEWEST, MOST, entrants.size());
        }
        Set<String> names = new HashSet<>();
        for (Entrant entrant : entrants) {
            if (!names.add(Names.key(entrant.name()))) {
                throw new BadInput("bad.entrants.twice", entrant.name());
            }
        }
        return entrants;
    }

    public boolean computer() {
        return strength != null;
    }
}
