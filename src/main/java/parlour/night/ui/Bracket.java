package parlour.night.ui;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Polyline;
import parlour.night.FixtureResult;
import parlour.night.NightResults;
import parlour.night.Slot;
import parlour.ui.controls.ColourDot;
import parlour.ui.controls.Nodes;

/** A knockout's fixtures as a tree, with the final on the right. */
final class Bracket extends Pane {
    private static final double WIDTH = 480;
    private static final double HEIGHT = 392;
    private static final double GAP = 16;
    private static final double BOX_HEIGHT = 76;

    private final NightViewModel model;
    private final NightResults results;
    private final double columnWidth;
    private final double rowHeight;
    private int rowsTaken;

    Bracket(NightViewModel model, NightResults results) {
        this.model = model;
        this.results = results;
        getStyleClass().add("bracket");
        setPrefSize(WIDTH, HEIGHT);
        FixtureResult last = Collections.max(results.all(), Comparator.comparingInt(this::depth));
        columnWidth = (WIDTH + GAP) / depth(last);
        rowHeight = HEIGHT
                / (double) results.all().stream()
                        .filter(result -> depth(result) == 1)
                        .count();
        place(last, depth(last) - 1);
    }

    /** Draws a fixture and all that leads to it, and gives the height of its middle. */
    private double place(FixtureResult result, int column) {
        double left = column * columnWidth;
        List<Double> feeds = feeders(result).stream()
                .map(feeder -> place(feeder, column - 1))
                .toList();
        double middle =
                feeds.isEmpty() ? (rowsTaken++ + 0.5) * rowHeight : (feeds.get(0) + feeds.get(feeds.size() - 1)) / 2;
        for (double from : feeds) {
            Polyline line = new Polyline(left - GAP, from, left - GAP / 2, from, left - GAP / 2, middle, left, middle);
            line.getStyleClass().add("feed");
            getChildren().add(line);
        }
        VBox box = new VBox();
        result.fixture().slots().forEach(slot -> box.getChildren().add(side(result, slot)));
        box.getStyleClass().add("fixture");
        Nodes.mark(box, "next", results.ready().indexOf(result) == 0);
        box.setPrefSize(columnWidth - GAP, BOX_HEIGHT);
        box.relocate(left, middle - BOX_HEIGHT / 2);
        getChildren().add(box);
        return middle;
    }

    private Label side(FixtureResult result, Slot slot) {
        Label side = new Label("…");
        results.entrantIn(slot).ifPresent(entrant -> {
            side.setText(results.night().name(entrant));
            side.setGraphic(new ColourDot(model.colourOf(entrant)));
            Nodes.mark(
                    side,
                    "away",
                    result.winner().filter(winner -> !winner.equals(entrant)).isPresent());
        });
        side.getStyleClass().add("entrant-name");
        return side;
    }

    private int depth(FixtureResult result) {
        return 1 + feeders(result).stream().mapToInt(this::depth).max().orElse(0);
    }

    private List<FixtureResult> feeders(FixtureResult result) {
        return result.fixture().slots().stream()
                .filter(slot -> slot.entrant() == null)
                .map(slot -> results.of(slot.winnerOf()))
                .toList();
    }
}
