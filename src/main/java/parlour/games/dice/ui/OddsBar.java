package parlour.games.dice.ui;

import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import parlour.core.Seat;
import parlour.ui.controls.Nodes;

/** Each player's chance to win and that of a draw, as a rope and in words. */
public final class OddsBar extends VBox {
    private final Rope rope = new Rope();
    private final Label one = label(Seat.ONE);
    private final Label draw = label(null);
    private final Label two = label(Seat.TWO);
    private final StackPane figures = new StackPane(one, draw, two);

    public OddsBar() {
        getStyleClass().add("odds-bar");
        StackPane.setAlignment(one, Pos.CENTER_LEFT);
        StackPane.setAlignment(two, Pos.CENTER_RIGHT);
        getChildren().addAll(rope, figures);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setMinHeight(USE_PREF_SIZE);
    }

    void bind(OddsViewModel model) {
        one.textProperty().bind(model.winChance(Seat.ONE));
        draw.textProperty().bind(model.drawChance());
        two.textProperty().bind(model.winChance(Seat.TWO));
        Nodes.showWhen(figures, model.match().overProperty().not());
        accessibleTextProperty().bind(model.exactOdds());
        Tooltip exact = new Tooltip();
        exact.textProperty().bind(accessibleTextProperty());
        Tooltip.install(this, exact);
        rope.show(model.oddsProperty().get());
        model.oddsProperty().subscribe((before, now) -> {
            if (model.match().preferences().reducedMotion()) {
                rope.show(now);
            } else {
                rope.pullTo(now, model.match().speed());
            }
        });
    }

    void stop() {
        rope.stop();
    }

    private static Label label(@Nullable Seat seat) {
        Label label = new Label();
        label.getStyleClass().addAll(seat == null ? List.of("muted") : List.of("strong", "tinted"));
        Nodes.tint(label, seat);
        return label;
    }
}
