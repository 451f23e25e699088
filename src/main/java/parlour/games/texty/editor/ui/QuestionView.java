package parlour.games.texty.editor.ui;

import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import parlour.games.texty.editor.ui.parts.QuestionViewModel;
import parlour.games.texty.editor.ui.parts.QuestionViewModel.Choice;
import parlour.games.texty.editor.ui.parts.QuestionViewModel.Question;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** A question over the editor. Enter gives the first answer, which loses nothing. */
final class QuestionView extends StackPane {
    private final QuestionViewModel model;

    @FXML
    private Label title;

    @FXML
    private Label body;

    @FXML
    private TextField answer;

    @FXML
    private Label error;

    @FXML
    private HBox choices;

    QuestionView(QuestionViewModel model, Question question, Words words) {
        this.model = model;
        Fxml.load(this, words);
        title.setText(question.title());
        body.setText(question.body());
        Nodes.show(answer, question.wantsName());
        answer.setText(model.nameProperty().get());
        answer.setAccessibleText(question.title());
        answer.textProperty().subscribe(model.nameProperty()::set);
        answer.setOnAction(event -> model.choose(question.choices().get(0)));
        Nodes.showError(error, answer, model.errorProperty());
        question.choices().forEach(this::offer);
        offer(new Choice(question.dismiss(), false, () -> {}));
        choices.getChildren().get(0).getStyleClass().add("accent");
        choices.getChildren().get(0).setAccessibleHelp(question.title() + "\n" + question.body());
    }

    void takeFocus() {
        applyCss();
        (answer.isVisible() ? answer : choices.getChildren().get(0)).requestFocus();
        answer.selectAll();
    }

    private void offer(Choice choice) {
        Button button = new Button(choice.label());
        button.setMinWidth(USE_PREF_SIZE);
        if (choice.needsName()) {
            button.disableProperty().bind(error.visibleProperty());
        }
        button.setOnAction(event -> model.choose(choice));
        choices.getChildren().add(button);
    }
}
