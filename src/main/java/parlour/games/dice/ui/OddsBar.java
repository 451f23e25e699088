package parlour.games.dice.ui;

import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import parlour.ui.controls.Nodes;

/** The chances as a rope, and the leader's in words. */
public final class OddsBar extends VBox {
    private final Rope rope = new Rope();
    private final Label chance = new Label();

    public OddsBar() {
        getStyleClass().add("odds-bar");
        chance.getStyleClass().addAll("strong", "tinted");
        getChildren().addAll(rope, chance);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setMinHeight(USE_PREF_SIZE);
    }

    void bind(OddsViewModel model) {
        chance.textProperty().bind(model.chance());
        model.favourite().subscribe(seat -> Nodes.tint(chance, seat.orElse(null)));
        Nodes.showWhen(chance, model.match().overProperty().not());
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
}
