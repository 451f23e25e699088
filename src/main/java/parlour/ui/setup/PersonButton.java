package parlour.ui.setup;

import java.util.Optional;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import parlour.core.Person;
import parlour.core.PersonColour;
import parlour.ui.Dialogs;
import parlour.ui.Household;
import parlour.ui.Question;
import parlour.ui.controls.ColourDot;
import parlour.ui.controls.Menus;
import parlour.words.Words;

/** Shows who is playing, and drops a menu to change that. */
public final class PersonButton extends MenuButton {
    private final Words words = Words.shared();

    public PersonButton() {
        getStyleClass().add("person-button");
        setMnemonicParsing(false);
    }

    public void bind(Household household, Dialogs dialogs) {
        Runnable show = () -> {
            String name = household.currentProperty().get();
            setText(name);
            setAccessibleText(words.say("person.button", name));
            setGraphic(new ColourDot(household.colourOf(name)));
        };
        household.people().subscribe(show);
        household.currentProperty().subscribe(name -> show.run());
        setOnShowing(event -> fillMenu(household, dialogs));
    }

    private void fillMenu(Household household, Dialogs dialogs) {
        getItems().clear();
        for (Person person : household.people()) {
            getItems().add(Menus.item(person.name(), ColourDot.of(person), () -> household.choose(person.name())));
        }
        Question newcomer = Question.of(
                        words.say("person.ask"),
                        words.say("person.about"),
                        Question.Choice.withText(words.say("dialog.ok"), household::choose))
                .askingFor("", Household::faultOf);
        Menu colours = new Menu(words.say("person.colour"));
        for (PersonColour colour : PersonColour.values()) {
            colours.getItems()
                    .add(Menus.item(
                            words.name("colour", colour),
                            new ColourDot(Optional.of(colour)),
                            () -> household.recolour(colour)));
        }
        getItems()
                .addAll(
                        Menus.item(words.say("person.new"), null, () -> dialogs.ask(newcomer)),
                        new SeparatorMenuItem(),
                        colours);
    }
}
