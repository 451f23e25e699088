package parlour.ui.play;

import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import parlour.core.Seat;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** A row of a round list: its number, a small picture, two lines of words, and a figure in the winner's colour. */
public final class RoundCell<T> extends ListCell<T> {
    /** What one row shows. */
    public record Line(int number, Node picture, String title, String detail, String figure, Optional<Seat> seat) {}

    private static final double DIGIT_WIDTH = 9;

    private final Words words = Words.shared();
    private final Function<T, Line> describe;
    private final Label number = label("muted", "round-number");
    private final StackPane picture = new StackPane();
    private final Label title = label("strong");
    private final Label detail = label("muted");
    private final Label figure = label("strong", "tinted");
    private final HBox row;

    public RoundCell(Function<T, Line> describe) {
        this.describe = describe;
        VBox lines = new VBox(title, detail);
        lines.setAlignment(Pos.CENTER_LEFT);
        HBox.setHgrow(lines, Priority.ALWAYS);

        figure.setMinWidth(USE_PREF_SIZE);
        row = new HBox(8, number, picture, lines, figure);
        row.setAlignment(Pos.CENTER_LEFT);
        // Long names shorten; they do not make the list scroll sideways.
        setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable T item, boolean empty) {
        super.updateItem(item, empty);
        if (empty || item == null) {
            setGraphic(null);
            setAccessibleText(null);
            return;
        }
        Line line = describe.apply(item);
        number.setText(words.number(line.number()));
        // Wide enough for the newest round's number, so that the pictures line up.
        number.setMinWidth(DIGIT_WIDTH
                * Math.max(2, words.number(getListView().getItems().size()).length()));
        picture.getChildren().setAll(line.picture());
        title.setText(line.title());
        detail.setText(line.detail());
        figure.setText(line.figure());
        Nodes.tint(figure, line.seat().orElse(null));
        setAccessibleText(String.join(", ", number.getText(), line.title(), line.detail(), line.figure()));
        setGraphic(row);
    }

    private static Label label(String... styles) {
        Label label = new Label();
        label.getStyleClass().addAll(styles);
        return label;
    }
}
