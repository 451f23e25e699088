package parlour.games.pong.bot;

import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;

/**
 * What sets one level apart from the next.
 *
 * @param reaction ticks from seeing the ball to acting on it
 * @param lag ticks by which it trails the ball where it should lead it, as a beginner does
 * @param blur the usual error in judging where a straight ball will arrive, as a share of half the bat
 * @param slopeBlur added to that for a steep ball, and again for one that has a wall still to meet
 * @param aim how far toward the bat's end it plays a return, to send it away from the opponent
 * @param recovers whether it goes back to the middle between shots
 */
record Skill(int reaction, int lag, double blur, double slopeBlur, double aim, boolean recovers) {
    /** Expert's, against someone who keeps playing one shot: it knows what is coming. */
    static final Skill FOREWARNED = new Skill(0, 0, 0.04, 0, 0.60, true);

    static Skill of(Level level, Mode mode) {
        return switch (mode) {
            case ARCADE, SURVIVAL ->
                switch (level) {
                    case EASY -> new Skill(34, 32, 0.50, 0.70, 0, false);
                    case NORMAL -> new Skill(26, 5, 0.38, 0.42, 0.15, true);
                    case HARD -> new Skill(20, 0, 0.27, 0.24, 0.45, true);
                    case EXPERT -> new Skill(14, 0, 0.20, 0.15, 0.60, true);
                };
            case TUNNEL ->
                switch (level) {
                    case EASY -> new Skill(36, 25, 0.55, 0.70, 0, false);
                    case NORMAL -> new Skill(28, 5, 0.44, 0.46, 0.15, true);
                    case HARD -> new Skill(21, 0, 0.33, 0.28, 0.45, true);
                    case EXPERT -> new Skill(15, 0, 0.24, 0.18, 0.60, true);
                };
            // A classic ball takes three seconds to cross, so only judgement ever misses it.
            case CLASSIC ->
                switch (level) {
                    case EASY -> new Skill(34, 8, 0.62, 2.00, 0, false);
                    case NORMAL -> new Skill(26, 3, 0.48, 1.00, 0, false);
                    case HARD -> new Skill(20, 0, 0.40, 0.58, 0, false);
                    case EXPERT -> new Skill(14, 0, 0.34, 0.38, 0, false);
                };
        };
    }

    static Skill of(PongRival rival) {
        return switch (rival) {
            case PIP -> new Skill(45, 50, 0.80, 0.90, 0, false);
            case BARNABY -> new Skill(26, 0, 0.12, 0.75, 0, false);
            case VESPER -> new Skill(42, 0, 0.15, 0.12, 0.45, true);
            case ZENITH -> new Skill(10, 0, 0.15, 0.12, 0.60, true);
        };
    }
}
