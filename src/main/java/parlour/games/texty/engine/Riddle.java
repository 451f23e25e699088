package parlour.games.texty.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A riddle.
 *
 * @param question with colour codes
 * @param answers every answer that counts, the usual one first
 * @param hints gentlest first; the game adds its own about the answer's letters
 * @param exact true if accents and plurals count, and otherwise null
 */
public record Riddle(
        String question,
        List<String> answers,
        List<String> hints,
        @Nullable Boolean exact) {
    public Riddle {
        answers = List.copyOf(answers);
        hints = List.copyOf(hints);
        if (question.isBlank()
                || answers.isEmpty()
                || answers.stream().anyMatch(answer -> Answers.bare(answer).isEmpty())) {
            throw new IllegalArgumentException(
                    "a riddle needs a “question”, and “answers” with a letter or digit in each");
        }
    }

    public Riddle(String question, List<String> answers, List<String> hints) {
        this(question, answers, hints, null);
    }
}
