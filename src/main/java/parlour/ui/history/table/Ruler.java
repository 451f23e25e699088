package parlour.ui.history.table;

import java.util.HashMap;
import java.util.Map;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;

/** Measures text by adding up its letters, which is quick enough to do for every cell that scrolls past. */
final class Ruler {
    private final Text sample = new Text();
    private final Map<Integer, Double> letters = new HashMap<>();

    Ruler(FontWeight weight, double size) {
        sample.setFont(Font.font("Lato", weight, size));
    }

    double width(String text) {
        return Math.ceil(text.codePoints()
                        .mapToDouble(letter -> letters.computeIfAbsent(letter, this::measure))
                        .sum())
                + 2;
    }

    private double measure(int letter) {
        sample.setText(Character.toString(letter));
        return sample.getLayoutBounds().getWidth();
    }
}
