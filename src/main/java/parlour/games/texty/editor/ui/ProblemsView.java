package parlour.games.texty.editor.ui;

import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import parlour.games.texty.editor.ui.parts.DraftViewModel;
import parlour.games.texty.editor.ui.parts.DraftViewModel.Problem;
import parlour.games.texty.pack.Inspection;
import parlour.games.texty.pack.TableKind;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** What stands between the draft and play. A click on a problem, or Enter, goes to it. */
final class ProblemsView extends HBox {
    private final DraftViewModel draft;
    private final Words words;

    @FXML
    private Label count;

    @FXML
    private ListView<Problem> problems;

    @FXML
    private Label sound;

    ProblemsView(DraftViewModel draft) {
        this.draft = draft;
        words = draft.words();
        Fxml.load(this, words);
    }

    @FXML
    private void initialize() {
        draft.problemsProperty().subscribe(all -> {
            problems.getItems().setAll(all);
            problems.setMaxHeight(all.size() * problems.getFixedCellSize() + 2);
            count.setText(words.say("problems.count", all.size()));
            Nodes.mark(count, "faulty", !all.isEmpty());
            Nodes.show(problems, !all.isEmpty());
            Nodes.show(sound, all.isEmpty());
        });
        draft.inspectionProperty()
                .subscribe(found -> found.map(Inspection::draft)
                        .ifPresent(checked -> sound.setText(words.say(
                                "problems.none",
                                checked.sheet(TableKind.MONSTERS).rows().size(),
                                checked.sheet(TableKind.ITEMS).rows().size(),
                                checked.sheet(TableKind.RIDDLES).rows().size()))));
        problems.setCellFactory(list -> new ListCell<>() {
            @Override
            protected void updateItem(Problem problem, boolean empty) {
                super.updateItem(problem, empty);
                setPrefWidth(0);
                setText(empty ? null : words.say("problem", problem.place(), problem.advice()));
                setTooltip(empty ? null : new Tooltip(problem.advice()));
                setOnMouseClicked(empty ? null : click -> draft.go(problem.spot()));
            }
        });
    }

    @FXML
    private void pressed(KeyEvent key) {
        Problem chosen = problems.getFocusModel().getFocusedItem();
        if (key.getCode() == KeyCode.ENTER && chosen != null) {
            draft.go(chosen.spot());
        }
    }
}
