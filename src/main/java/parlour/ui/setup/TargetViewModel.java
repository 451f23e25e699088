package parlour.ui.setup;

import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import parlour.core.Count;
import parlour.ui.Settings;

/** How long a match runs: for ever, or to a score. */
public final class TargetViewModel {
    /** The two kinds of length. */
    public enum Length {
        FIRST_TO,
        ENDLESS
    }

    private final Settings settings;
    private final String key;
    private final ObjectProperty<Length> length;
    private final CountViewModel score;
    private final BooleanBinding valid;

    /** Starts from what is remembered under keys that begin with {@code key}. */
    public TargetViewModel(Length usualLength, int usualScore, GameContext context, String key) {
        settings = context.services().settings();
        this.key = key;
        length = new SimpleObjectProperty<>(settings.get(key + ".length", usualLength));
        score = new CountViewModel(Count.TARGET, usualScore, context, key + ".firstTo");
        valid = length.isEqualTo(Length.ENDLESS).or(score.error().isEmpty());
    }

    public ObjectProperty<Length> lengthProperty() {
        return length;
    }

    public CountViewModel score() {
        return score;
    }

    public BooleanBinding valid() {
        return valid;
    }

    /** The score to play to, or 0 for an endless match. */
    public int firstTo() {
        return length.get() == Length.ENDLESS ? 0 : score.value();
    }

    public void remember() {
        settings.put(key + ".length", length.get().name());
        score.remember();
    }
}
