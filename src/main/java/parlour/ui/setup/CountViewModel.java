package parlour.ui.setup;

import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import parlour.core.BadInput;
import parlour.core.Count;
import parlour.ui.Settings;
import parlour.words.Words;

/** A number being typed, and what is wrong with it. */
public final class CountViewModel {
    private final Count limits;
    private final Settings settings;
    private final Words words;
    private final String key;
    private final StringProperty text = new SimpleStringProperty();
    private final StringBinding error;

    /** Starts from the number remembered under {@code key}. */
    public CountViewModel(Count limits, int usual, GameContext context, String key) {
        this.limits = limits;
        settings = context.services().settings();
        words = context.words();
        this.key = key;
        text.set(settings.get(key, ""));
        error = Bindings.createStringBinding(this::findError, text);
        if (!error.get().isEmpty()) {
            text.set(Integer.toString(usual));
        }
    }

    public StringProperty textProperty() {
        return text;
    }

    /** Empty while the number is good. */
    public StringBinding error() {
        return error;
    }

    public int value() {
        return limits.parse(text.get());
    }

    public void remember() {
        if (error.get().isEmpty()) {
            settings.put(key, Integer.toString(value()));
        }
    }

    private String findError() {
        try {
            limits.parse(text.get());
            return "";
        } catch (BadInput fault) {
            return words.say(fault);
        }
    }
}
