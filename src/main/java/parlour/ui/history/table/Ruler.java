package parlour.ui.history.table;

import java.text.BreakIterator;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;

/** Measures text by adding up its letters, which is quick enough to do for every cell that scrolls past. */
final class Ruler {
    private static final String ELLIPSIS = "…";
    private static final double SLACK = 2;

    private final Text sample = new Text();
    private final Map<Integer, Double> letters = new HashMap<>();

    Ruler(FontWeight weight, double size) {
        sample.setFont(Font.font("Lato", weight, size));
    }

    /** Room enough for the text. */
    double width(String text) {
        return Math.ceil(exactWidth(text)) + SLACK;
    }

    double exactWidth(String text) {
        double width = 0;
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            width += letters.computeIfAbsent(text.codePointAt(i), this::measure);
        }
        return width;
    }

    /** As much of the text as there is room for, cut between whole characters. */
    String cut(String text, double room) {
        if (exactWidth(text) <= room) {
            return text;
        }
        BreakIterator characters = BreakIterator.getCharacterInstance();
        characters.setText(text);
        double left = room - exactWidth(ELLIPSIS);
        int kept = 0;
        for (int end = characters.next(); end != BreakIterator.DONE; end = characters.next()) {
            left -= exactWidth(text.substring(kept, end));
            if (left < 0) {
                break;
            }
            kept = end;
        }
        return text.substring(0, kept).stripTrailing() + ELLIPSIS;
    }

    private double measure(int letter) {
        sample.setText(Character.toString(letter));
        return sample.getLayoutBounds().getWidth();
    }
}
