package parlour.games.dice.ui;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import javafx.util.Subscription;
import parlour.games.dice.chance.Fairness;
import parlour.games.dice.engine.RoundType;
import parlour.ui.controls.ScaledDrawing;
import parlour.ui.controls.Fxml;

/** Faces and round types against what fair dice give, for this match and for the whole history. */
final class FairnessPanel extends VBox {
    private final FairnessViewModel model;

    @FXML
    private Label matchLine;

    @FXML
    private SpreadChart matchFaces;

    @FXML
    private SpreadChart matchTypes;

    @FXML
    private Label historyLine;

    @FXML
    private HBox history;

    @FXML
    private SpreadChart historyFaces;

    @FXML
    private SpreadChart historyTypes;

    /** Opens the question, and closes it again with the window that the panel is put in. */
    FairnessPanel(FairnessViewModel model) {
        this.model = model;
        Fxml.load(this, model.words());
        model.open();
        matchLine.textProperty().bind(model.matchLine());
        historyLine.textProperty().bind(model.historyLineProperty());
        // Hidden but laid out, so that the panel keeps its size when the count arrives.
        show(Fairness.of(List.of()), historyFaces, historyTypes);
        Subscription following = Subscription.combine(
                model.match().subscribe(rolls -> show(rolls, matchFaces, matchTypes)),
                model.historyProperty().subscribe(all -> {
                    history.setVisible(all.isPresent());
                    all.ifPresent(rolls -> show(rolls, historyFaces, historyTypes));
                }));
        sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .subscribe((was, showing) -> {
                    if (Boolean.TRUE.equals(was)) {
                        following.unsubscribe();
                        matchLine.textProperty().unbind();
                        historyLine.textProperty().unbind();
                        model.close();
                    }
                });
    }

    private void show(Fairness rolls, SpreadChart faces, SpreadChart types) {
        faces.show(
                rolls.faces(), IntStream.rangeClosed(1, 6).mapToObj(this::face).toList(), model);
        types.show(rolls.types(), Stream.of(RoundType.values()).map(this::type).toList(), model);
    }

    private SpreadChart.Category face(int face) {
        return new SpreadChart.Category(model.words().say("die", face), ScaledDrawing.square(100, 20, new Die(face)));
    }

    private SpreadChart.Category type(RoundType type) {
        Label name = new Label(model.words().name("word", type));
        name.setMinHeight(20);
        return new SpreadChart.Category(name.getText(), name);
    }
}
