package parlour.games.texty.engine;

import java.util.List;

/**
 * A riddle that the player was asked, and what they made of it.
 *
 * @param answers each one as it was typed, so that only the last can be right
 */
public record AskedRiddle(String question, List<String> answers, int hints, State state) {
    /** How it stands. */
    public enum State {
        OPEN,
        SOLVED,
        GIVEN_UP
    }

    public AskedRiddle {
        answers = List.copyOf(answers);
    }
}
