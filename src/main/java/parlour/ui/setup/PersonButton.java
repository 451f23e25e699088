package parlour.ui.setup;

import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.util.Subscription;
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
    private Subscription following = Subscription.EMPTY;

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
        // Only while it is in the window, or the household would keep every screen that ever had one.
        sceneProperty().subscribe(scene -> {
            following.unsubscribe();
            following = scene == null
                    ? Subscription.EMPTY
                    : household
                            .people()
                            .subscribe(show)
                            .and(household.currentProperty().subscribe(name -> show.run()));
        });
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
                            describe(colour, household),
                            new ColourDot(Optional.of(colour)),
                            () -> household.recolour(colour)));
        }
        getItems()
                .addAll(
                        Menus.item(words.say("person.new"), null, () -> dialogs.ask(newcomer)),
                        new SeparatorMenuItem(),
                        colours);
    }

    /** With whoever has it already. */
    private String describe(PersonColour colour, Household household) {
        String holders = household.people().stream()
                .filter(person -> person.colour() == colour)
                .map(Person::name)
                .limit(2)
                .collect(Collectors.joining(", "));
        return holders.isEmpty()
                ? words.name("colour", colour)
                : words.say("person.colour.taken", words.name("colour", colour), holders);
    }
}
