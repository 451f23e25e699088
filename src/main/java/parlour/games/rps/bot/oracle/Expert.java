package parlour.games.rps.bot.oracle;

import java.util.Optional;
import parlour.games.rps.bot.Clue;

/** One idea about what the person will throw. In each round it is asked to lean, and then to learn. */
interface Expert {
    /** Fills in each throw's chance less a third. The array holds zeros, which say that it has no opinion. */
    void lean(RecentRounds past, double[] lean);

    /** The past does not hold this round yet. */
    void learn(RecentRounds past, int own, int theirs);

    /** What it has seen that points to this throw, if that can be put into words. Asked only when it leans that way. */
    Optional<Clue> clue(RecentRounds past, int expected);
}
