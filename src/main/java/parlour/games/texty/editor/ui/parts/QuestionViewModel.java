package parlour.games.texty.editor.ui.parts;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import parlour.words.Words;

/** The one question that the editor is asking, if it is asking any. */
public final class QuestionViewModel {
    /** A button. One that {@code needsName} waits for a name without a fault. */
    public record Choice(String label, boolean needsName, Runnable action) {}

    /**
     * Esc gives no answer, and so does the last button, which {@code dismiss} labels.
     *
     * @param choices the safest first
     */
    public record Question(String title, String body, List<Choice> choices, String dismiss) {
        public boolean wantsName() {
            return choices.stream().anyMatch(Choice::needsName);
        }
    }

    private final Words words;
    private final ReadOnlyObjectWrapper<Optional<Question>> question = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final StringProperty name = new SimpleStringProperty("");
    private final ReadOnlyStringWrapper error = new ReadOnlyStringWrapper("");
    private Function<String, Optional<String>> faultOf = any -> Optional.empty();

    public QuestionViewModel(Words words) {
        this.words = words;
        name.subscribe(this::check);
    }

    public ReadOnlyObjectProperty<Optional<Question>> questionProperty() {
        return question.getReadOnlyProperty();
    }

    public StringProperty nameProperty() {
        return name;
    }

    public ReadOnlyStringProperty errorProperty() {
        return error.getReadOnlyProperty();
    }

    public Choice choice(String key, Runnable action) {
        return new Choice(words.say(key), false, action);
    }

    public Choice naming(String key, Consumer<String> action) {
        return new Choice(words.say(key), true, () -> action.accept(name.get().strip()));
    }

    public void ask(String title, String body, Choice... choices) {
        askName(title, body, "", any -> Optional.empty(), choices);
    }

    /** {@code fault} gives the key of the message that says what is wrong with a name. */
    public void askName(
            String title, String body, String offered, Function<String, Optional<String>> fault, Choice... choices) {
        faultOf = fault;
        name.set(offered);
        check();
        question.set(Optional.of(
                new Question(title, body, List.of(choices), words.say(choices.length == 0 ? "ask.ok" : "ask.cancel"))));
    }

    public void choose(Choice choice) {
        if (!choice.needsName() || error.get().isEmpty()) {
            dismiss();
            choice.action().run();
        }
    }

    /** Returns whether there was a question. */
    public boolean dismiss() {
        boolean asking = question.get().isPresent();
        question.set(Optional.empty());
        return asking;
    }

    private void check() {
        error.set(faultOf.apply(name.get().strip()).map(words::say).orElse(""));
    }
}
