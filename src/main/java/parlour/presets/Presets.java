package parlour.presets;

import java.util.List;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.core.Score;
import parlour.match.Standing;
import parlour.words.Words;

/** One game's ready-made matches. */
public interface Presets {
    /** The game's id. */
    String game();

    /** The usual one first. */
    List<NightMode> nightModes();

    /** The players may come back in the other order, where a mode has a seat for the computer. */
    MatchPlan<?, ?, ?> nightMatch(String mode, int length, Lineup players, long seed);

    Player nightComputer(String name, Strength strength, long seed);

    List<Rival> rivals();

    /** The person sits first. In a game for one, they play alone, and the rival's own run is the one to match. */
    MatchPlan<?, ?, ?> rivalMatch(Rival rival, Player person, long seed);

    /**
     * The person sits first. What this gives for a released date, and how its opponent plays, never changes: a friend's
     * match files are checked against both.
     */
    MatchPlan<?, ?, ?> dailyLeg(Twist twist, Player person, long seed);

    /** The setup of one of these matches, in a few of the game's words. */
    String describe(MatchPlan<?, ?, ?> plan, Words words);

    /** How well a finished match went for the first seat, from -1 for the worst loss to 1 for the best win. */
    default double margin(Standing ended) {
        Score score = ended.score();
        return (double) score.lead() / Math.max(1, Math.abs(score.one()) + Math.abs(score.two()));
    }
}
