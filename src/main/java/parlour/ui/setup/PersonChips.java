package parlour.ui.setup;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.collections.ObservableList;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import parlour.core.Person;
import parlour.ui.controls.ColourDot;
import parlour.ui.controls.Nodes;

/** A button for each of the people who played last. It takes no room while there are none. */
public final class PersonChips extends FlowPane {
    private static final int MOST = 8;

    public PersonChips() {
        getStyleClass().add("person-chips");
        Nodes.showWhen(this, Bindings.isNotEmpty(getChildren()));
    }

    /** {@code purpose} tells a screen reader what choosing that person does. */
    public void bind(ObservableList<Person> people, UnaryOperator<String> purpose, Consumer<String> choose) {
        Runnable show = () -> getChildren()
                .setAll(people.stream()
                        .limit(MOST)
                        .map(person -> chip(person, purpose, choose))
                        .toList());
        people.subscribe(show);
        show.run();
    }

    private static Button chip(Person person, UnaryOperator<String> purpose, Consumer<String> choose) {
        Button chip = new Button(person.name(), ColourDot.of(person));
        chip.getStyleClass().add("person-chip");
        chip.setMnemonicParsing(false);
        chip.setAccessibleText(purpose.apply(person.name()));
        chip.setOnAction(event -> choose.accept(person.name()));
        return chip;
    }
}
