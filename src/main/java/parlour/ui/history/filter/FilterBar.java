package parlour.ui.history.filter;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.controlsfx.control.CheckComboBox;
import org.controlsfx.control.SearchableComboBox;
import parlour.history.Result;
import parlour.ui.controls.ChoiceConverter;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.history.wording.HistoryWords;
import parlour.ui.input.KeyBinding;
import parlour.words.Words;

/** The row of filters. One that is narrowing the history is lit. */
public final class FilterBar extends FlowPane {
    private final Words words = Words.shared();
    private Runnable onReset = () -> {};
    private Runnable onEveryOpponent = () -> {};

    @FXML
    private CheckComboBox<String> games;

    @FXML
    private SearchableComboBox<String> player;

    @FXML
    private Button opponent;

    @FXML
    private ComboBox<Result> result;

    @FXML
    private ComboBox<Dates> dates;

    @FXML
    private HBox between;

    @FXML
    private DayField from;

    @FXML
    private DayField to;

    @FXML
    private Button reset;

    public FilterBar() {
        Fxml.load(this, words);
    }

    /** {@code listing} is whether the tables are showing, which alone can be filtered by result. */
    public void bind(
            FilterViewModel model,
            HistoryWords names,
            ObservableValue<Boolean> listing,
            ObservableValue<Boolean> changed,
            Runnable resetAll) {
        onReset = resetAll;
        onEveryOpponent = () -> model.opponentProperty().set(FilterViewModel.ANY);
        bindGames(model.gamesProperty(), names);

        player.getItems().setAll(FilterViewModel.ANY);
        bind(player, model.playerProperty(), model::nameOf);
        model.playerChoices().subscribe(ids -> {
            player.getItems().setAll(ids);
            // A box whose items are replaced lets go of its value.
            player.setValue(model.playerProperty().get());
        });
        opponent.textProperty()
                .bind(model.opponentProperty().map(id -> words.say("history.against", model.nameOf(id))));
        Nodes.showWhen(opponent, model.opponentProperty().isNotEmpty());

        result.getItems().setAll(Result.values());
        bind(result, model.resultProperty(), model::nameOf);
        // Its words depend on whether a player is chosen.
        model.playerProperty().subscribe((before, now) -> result.setConverter(new ChoiceConverter<>(model::nameOf)));
        Nodes.showWhen(result, listing);

        dates.getItems().setAll(Dates.values());
        bind(dates, model.datesProperty(), choice -> words.name("history.dates", choice));
        from.valueProperty().bindBidirectional(model.fromProperty());
        to.valueProperty().bindBidirectional(model.toProperty());
        Nodes.showWhen(between, model.datesProperty().isEqualTo(Dates.BETWEEN));
        Nodes.showWhen(reset, changed);
    }

    public void focus() {
        games.requestFocus();
    }

    public List<KeyBinding> keys() {
        return List.of(KeyBinding.of("Space", "", games::show).when(games.isFocused()));
    }

    @FXML
    private void reset() {
        onReset.run();
    }

    @FXML
    private void showEveryOpponent() {
        onEveryOpponent.run();
    }

    private void bindGames(Property<Set<String>> chosen, HistoryWords names) {
        games.getItems().setAll(names.games());
        games.setConverter(new ChoiceConverter<>(names::title));
        games.getCheckModel()
                .getCheckedItems()
                .subscribe(
                        () -> chosen.setValue(Set.copyOf(games.getCheckModel().getCheckedItems())));
        chosen.subscribe(ids -> {
            if (ids.isEmpty() && !games.getCheckModel().isEmpty()) {
                games.getCheckModel().clearChecks();
            }
            games.setTitle(ids.isEmpty() ? words.say("history.everyGame") : null);
            Nodes.mark(games, "active", !ids.isEmpty());
        });
    }

    /** The box's first item is the one that filters nothing. */
    private static <T> void bind(ComboBox<T> box, Property<T> choice, Function<T, String> label) {
        T open = box.getItems().get(0);
        box.setConverter(new ChoiceConverter<>(label));
        choice.subscribe(value -> {
            box.setValue(value);
            Nodes.mark(box, "active", !open.equals(value));
        });
        box.valueProperty().subscribe((before, now) -> {
            if (now != null) {
                choice.setValue(now);
            }
        });
    }
}
