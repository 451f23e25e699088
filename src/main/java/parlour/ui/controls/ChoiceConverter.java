package parlour.ui.controls;

import java.util.function.Function;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Words the choices of a combo box that is not typed into. */
public final class ChoiceConverter<T> extends StringConverter<T> {
    private final Function<T, String> label;

    public ChoiceConverter(Function<T, String> label) {
        this.label = label;
    }

    @Override
    public String toString(@Nullable T choice) {
        return choice == null ? "" : label.apply(choice);
    }

    @Override
    public T fromString(String text) {
        throw new UnsupportedOperationException("These choices are picked, not typed");
    }
}
