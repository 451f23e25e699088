package parlour.ui.shell;

import java.util.Optional;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import parlour.ui.Question;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** The words of a dialog, and its text field if it has one. */
final class QuestionView extends VBox {
    private final Question question;

    @FXML
    private Label title;

    @FXML
    private Label body;

    @FXML
    private TextField answer;

    @FXML
    private Label error;

    QuestionView(Question question) {
        this.question = question;
        Fxml.load(this, Words.shared());
    }

    @FXML
    private void initialize() {
        title.setText(question.title());
        body.setText(question.body());
        answer.setText(question.field().map(Question.Field::text).orElse(""));
        answer.setAccessibleText(question.title());
        Nodes.show(answer, question.field().isPresent());
        Optional<Function<String, Optional<String>>> fault = question.field().map(Question.Field::fault);
        answer.setEditable(fault.isPresent());
        Nodes.show(error, fault.isPresent());
        error.textProperty()
                .bind(answer.textProperty()
                        .map(text -> fault.flatMap(check -> check.apply(text.strip()))
                                .orElse("")));
        // No one is at fault for not having typed yet.
        error.opacityProperty()
                .bind(Bindings.when(answer.textProperty().isEmpty()).then(0.0).otherwise(1.0));
        answer.textProperty().subscribe(text -> Nodes.mark(answer, "danger", !text.isEmpty() && faulty().get()));
    }

    BooleanBinding faulty() {
        return error.textProperty().isNotEmpty();
    }

    String text() {
        return answer.getText().strip();
    }

    /** Takes the focus if there is something to type, and says whether there is. */
    boolean startTyping() {
        if (answer.isEditable()) {
            answer.requestFocus();
            answer.selectAll();
        }
        return answer.isEditable();
    }
}
