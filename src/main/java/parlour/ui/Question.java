package parlour.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlour.words.Words;

/**
 * What a dialog shows. Enter makes the first choice, which should lose nothing.
 *
 * @param choices one of which is for {@link Choice#cancel cancelling}
 */
public record Question(String title, String body, Optional<Field> field, List<Choice> choices) {
    /**
     * A line of text in the dialog.
     *
     * @param fault says what is wrong with what was typed; null for text that is only there to be copied
     */
    public record Field(String text, @Nullable Function<String, Optional<String>> fault) {}

    /** A button. Its action is given the field's text. */
    public record Choice(String label, boolean cancels, Consumer<String> action) {
        public static Choice of(String label, Runnable action) {
            return withText(label, text -> action.run());
        }

        public static Choice withText(String label, Consumer<String> action) {
            return new Choice(label, false, action);
        }

        /** Does nothing. Esc makes it too. */
        public static Choice cancel(String label) {
            return new Choice(label, true, text -> {});
        }
    }

    /** Unless one of the choices cancels, a Cancel follows them, or an OK if there are none. */
    public static Question of(String title, String body, Choice... choices) {
        List<Choice> all = new ArrayList<>(List.of(choices));
        if (all.stream().noneMatch(Choice::cancels)) {
            all.add(Choice.cancel(Words.shared().say(all.isEmpty() ? "dialog.ok" : "dialog.cancel")));
        }
        return new Question(title, body, Optional.empty(), List.copyOf(all));
    }

    /** Its choices wait for text that has no fault. */
    public Question askingFor(String offered, Function<String, Optional<String>> fault) {
        return new Question(title, body, Optional.of(new Field(offered, fault)), choices);
    }

    public Question showing(String textToCopy) {
        return new Question(title, body, Optional.of(new Field(textToCopy, null)), choices);
    }
}
