package parlour.games.dice.ui;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import parlour.games.dice.chance.Fairness;
import parlour.games.dice.engine.RoundType;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyHints;
import parlour.ui.input.KeyBinding;
import parlour.words.Words;

/** Faces and round types against what fair dice give, for this match and for the whole history. */
final class FairnessPanel extends VBox {
    private final FairnessViewModel model;
    private Subscription following = Subscription.EMPTY;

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

    @FXML
    private KeyHints hints;

    FairnessPanel(FairnessViewModel model) {
        this.model = model;
        Fxml.load(this, model.words());
    }

    @FXML
    private void initialize() {
        hints.show(List.of(
                KeyBinding.listed(model.words().say("help.close"), "Esc").hinted()));
        // Hidden but laid out, so that the panel keeps its size when the count arrives.
        show(Fairness.of(List.of()), historyFaces, historyTypes);
        following = Subscription.combine(
                model.matchLine().subscribe(matchLine::setText),
                model.historyLineProperty().subscribe(historyLine::setText),
                model.match().subscribe(rolls -> show(rolls, matchFaces, matchTypes)),
                model.historyProperty().subscribe(all -> {
                    history.setVisible(all.isPresent());
                    all.ifPresent(rolls -> show(rolls, historyFaces, historyTypes));
                }));
    }

    void close() {
        following.unsubscribe();
        model.close();
    }

    private void show(Fairness rolls, SpreadChart faces, SpreadChart types) {
        Words words = model.words();
        faces.show(
                rolls.faces(),
                IntStream.rangeClosed(1, 6)
                        .mapToObj(face -> words.say("fair.face", face))
                        .toList(),
                model);
        types.show(
                rolls.types(),
                Stream.of(RoundType.values())
                        .map(type -> words.name("word", type))
                        .toList(),
                model);
    }
}
