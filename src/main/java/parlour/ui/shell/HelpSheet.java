package parlour.ui.shell;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import parlour.ui.KeyHint;
import parlour.ui.Screen;
import parlour.ui.controls.FormScroll;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyButton;
import parlour.ui.controls.KeyHints;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** What F1 lays over a screen: its keys, those that work everywhere, and in a match the rules. */
final class HelpSheet extends StackPane {
    private static final double KEYS_WIDTH_WITHOUT_RULES = 320;

    private final Words words = Words.shared();

    @FXML
    private VBox panel;

    @FXML
    private VBox rules;

    @FXML
    private VBox here;

    @FXML
    private GridPane own;

    @FXML
    private GridPane everywhere;

    @FXML
    private FormScroll scroll;

    @FXML
    private Button close;

    HelpSheet(Screen screen, @Nullable Node howToPlay, int games, Runnable onClose) {
        Fxml.load(this, words);
        List<KeyHint> keys = Stream.concat(shownOn(screen), screen.moreKeys().stream())
                .filter(hint -> hint.keys().stream().noneMatch(key -> key.matches("F11?")))
                // Where a menu lies over a screen, its use of a key comes later and wins.
                .collect(Collectors.toMap(KeyHint::keys, hint -> hint, (behind, front) -> front, LinkedHashMap::new))
                .values()
                .stream()
                .toList();
        fill(own, keys);
        fill(everywhere, KeyHint.listed(words.say("help.everywhere.keys", games)));
        Nodes.show(here, !keys.isEmpty());
        Nodes.show(rules, howToPlay != null);
        if (howToPlay == null) {
            here.setPrefWidth(KEYS_WIDTH_WITHOUT_RULES);
        } else {
            rules.getChildren().add(howToPlay);
        }
        close.setOnAction(event -> onClose.run());
        setOnMouseClicked(event -> {
            if (!panel.isHover()) {
                onClose.run();
            }
        });
    }

    void focus() {
        close.requestFocus();
    }

    /** It takes every key, so that nothing happens behind it. */
    void keyPressed(KeyCode key) {
        switch (key) {
            case ESCAPE, F1, ENTER, SPACE -> close.fire();
            case UP, PAGE_UP -> scrollBy(-1);
            case DOWN, PAGE_DOWN -> scrollBy(1);
            default -> {}
        }
    }

    /** Less than a page, so that no key is passed over. */
    private void scrollBy(int steps) {
        double view = scroll.getViewportBounds().getHeight();
        double hidden = scroll.getContent().getLayoutBounds().getHeight() - view;
        if (hidden > 0) {
            scroll.setVvalue(Math.max(0, Math.min(1, scroll.getVvalue() + steps * 0.75 * view / hidden)));
        }
    }

    /** Read off the screen, so that the two cannot disagree. */
    private static Stream<KeyHint> shownOn(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        if (node instanceof KeyHints row) {
            return row.hints().stream();
        }
        if (node instanceof KeyButton button) {
            return Stream.of(new KeyHint(List.of(button.getKey()), button.getText()));
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(HelpSheet::shownOn)
                : Stream.empty();
    }

    private static void fill(GridPane grid, List<KeyHint> hints) {
        for (KeyHint hint : hints) {
            HBox caps = new HBox(4, hint.keys().stream().map(KeyHints::cap).toArray(Node[]::new));
            caps.setAlignment(Pos.CENTER_LEFT);
            Label does = new Label(hint.does());
            does.setWrapText(true);
            does.setMinHeight(USE_PREF_SIZE);
            grid.addRow(grid.getRowCount(), caps, does);
        }
    }
}
