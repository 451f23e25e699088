package parlour.ui.controls;

import java.util.List;
import java.util.function.Function;
import javafx.beans.property.Property;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;

/** Binds a segmented button to a choice. */
public final class Segments {
    private Segments() {}

    /** One segment for each choice. */
    public static <T> void bind(
            SegmentedButton control, List<T> choices, Function<T, String> label, Property<T> chosen) {
        for (T choice : choices) {
            ToggleButton segment = choice(label.apply(choice));
            segment.setMnemonicParsing(false);
            segment.setMinWidth(Region.USE_PREF_SIZE);
            segment.selectedProperty().addListener((source, before, selected) -> {
                if (selected) {
                    chosen.setValue(choice);
                }
            });
            chosen.subscribe(value -> segment.setSelected(choice.equals(value)));
            control.getButtons().add(segment);
        }
        // The segments take the focus themselves.
        control.setFocusTraversable(false);
    }

    /** A toggle that stays chosen when it is clicked again. */
    public static ToggleButton choice(String text) {
        return new ToggleButton(text) {
            @Override
            public void fire() {
                setSelected(true);
            }
        };
    }
}
