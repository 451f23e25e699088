package parlour.ui.setup;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import parlour.core.Person;
import parlour.core.Seat;
import parlour.ui.controls.ChoiceConverter;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** One seat of the name picker. */
public final class SeatRow extends VBox {
    @FXML
    private Label role;

    @FXML
    private ComboBox<String> kind;

    @FXML
    private ComboBox<String> name;

    @FXML
    private PersonChips chips;

    public SeatRow() {
        Fxml.load(this, Words.shared());
    }

    void bind(NamePickerViewModel picker, Seat seat) {
        SeatViewModel model = picker.seat(seat);
        Words words = picker.words();
        Nodes.tint(this, seat);
        role.setText(words.name("role", seat));

        kind.getItems().setAll(model.kinds());
        kind.setConverter(new ChoiceConverter<>(
                choice -> words.containsKey("player." + choice) ? words.say("player." + choice) : choice));
        kind.valueProperty().bindBidirectional(model.kindProperty());
        kind.setAccessibleText(words.say("picker.kind", role.getText()));
        Nodes.show(kind, !model.kinds().equals(List.of(SeatViewModel.PERSON)));

        name.getEditor().textProperty().bindBidirectional(model.nameProperty());
        model.nameProperty().subscribe(name::setValue);
        name.setAccessibleText(words.say("picker.name", role.getText()));
        picker.error()
                .subscribe(error -> Nodes.mark(name, "danger", model.fault().isPresent()));
        // Filled on opening, because a combo box whose items change forgets what was typed.
        name.setOnShowing(event -> {
            String typed = model.nameProperty().get();
            name.getItems().setAll(picker.people().stream().map(Person::name).toList());
            name.setValue(typed);
        });
        chips.bind(
                picker.people(),
                person -> words.say("picker.seat", role.getText(), person),
                person -> picker.seatPerson(seat, person));
        model.kindProperty().subscribe(chosen -> {
            Nodes.show(name, model.isPerson());
            HBox.setHgrow(kind, model.isPerson() ? Priority.NEVER : Priority.ALWAYS);
        });
    }
}
