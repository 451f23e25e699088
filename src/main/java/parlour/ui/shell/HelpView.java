package parlour.ui.shell;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyHints;
import parlour.ui.controls.Nodes;
import parlour.ui.input.KeyBinding;
import parlour.ui.input.PadsInUse;
import parlour.ui.play.HowToPlay;
import parlour.words.Words;

/** What F1 shows: the screen's keys, those that work everywhere, and in a match the rules. */
final class HelpView extends StackPane {
    private final double tallest;

    @FXML
    private HBox columns;

    @FXML
    private VBox rules;

    @FXML
    private VBox here;

    @FXML
    private GridPane own;

    @FXML
    private GridPane everywhere;

    HelpView(
            Optional<Words> game,
            List<KeyBinding> ofScreen,
            List<KeyBinding> ofWindow,
            PadsInUse pads,
            double tallest) {
        this.tallest = tallest;
        Fxml.load(this, Words.shared());
        game.ifPresent(words -> rules.getChildren().add(new HowToPlay(words)));
        Nodes.show(rules, game.isPresent());
        Map<String, List<String>> listed = KeyBinding.legends(ofScreen, false, pads);
        Map<String, List<String>> windows = KeyBinding.legends(ofWindow, false, pads);
        listed.values().removeAll(windows.values());
        fill(own, listed);
        fill(everywhere, windows);
        Nodes.show(here, !listed.isEmpty());
    }

    private static void fill(GridPane grid, Map<String, List<String>> keys) {
        keys.forEach((label, legends) -> {
            HBox caps = new HBox(4, legends.stream().map(KeyHints::cap).toArray(Node[]::new));
            caps.setAlignment(Pos.CENTER_LEFT);
            Label does = new Label(label);
            does.setWrapText(true);
            does.setMinHeight(USE_PREF_SIZE);
            grid.addRow(grid.getRowCount(), caps, does);
        });
    }

    /** As tall as its text, where a scroll pane would not allow for wrapped lines, unless the window is lower. */
    @Override
    protected double computePrefHeight(double width) {
        return Math.min(
                tallest, columns.prefHeight(columns.prefWidth(-1)) + snappedTopInset() + snappedBottomInset() + 2);
    }
}
