package parlour.ui.history.filter;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import parlour.core.Player;
import parlour.history.Result;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.ChoiceConverter;
import parlour.ui.controls.Nodes;
import parlour.ui.history.wording.HistoryWords;
import parlour.words.Words;

/** The row of filters. One that is narrowing the history is lit. */
public final class FilterBar extends FlowPane {
    private final Words words;

    @FXML
    private ComboBox<String> game;

    @FXML
    private ComboBox<String> player;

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

    public FilterBar(
            FilterViewModel model,
            HistoryWords names,
            ObservableValue<Boolean> listing,
            ObservableValue<Boolean> changed,
            Runnable onReset) {
        words = names.shared();
        Fxml.load(this, words);
        game.getItems().setAll(withAny(names.games()));
        bind(game, model.gameProperty(), id -> id.isEmpty() ? words.say("history.everyGame") : names.title(id));
        player.getItems().setAll(FilterViewModel.ANY);
        bind(
                player,
                model.playerProperty(),
                id -> id.isEmpty() ? words.say("history.everyone") : name(id, model, names));
        model.playersProperty()
                .subscribe(all -> refill(
                        player,
                        withAny(all.stream().map(Player::id).toList()),
                        model.playerProperty().get()));
        result.getItems().setAll(Result.values());
        bind(result, model.resultProperty(), this::forPlayer);
        model.playerProperty()
                .subscribe(name -> result.setConverter(new ChoiceConverter<>(name.isEmpty() ? this::bySeat : this::forPlayer)));
        dates.getItems().setAll(Dates.values());
        bind(dates, model.datesProperty(), choice -> words.name("history.dates", choice));
        from.valueProperty().bindBidirectional(model.fromProperty());
        to.valueProperty().bindBidirectional(model.toProperty());
        opponent.textProperty()
                .bind(model.opponentProperty().map(id -> words.say("history.against", name(id, model, names))));
        opponent.setOnAction(event -> model.opponentProperty().set(FilterViewModel.ANY));
        reset.setOnAction(event -> onReset.run());
        Nodes.showWhen(opponent, model.opponentProperty().isNotEmpty());
        Nodes.showWhen(between, model.datesProperty().isEqualTo(Dates.BETWEEN));
        Nodes.showWhen(result, listing);
        Nodes.showWhen(reset, changed);
    }

    public void focus() {
        game.requestFocus();
    }

    private static String name(String playerId, FilterViewModel model, HistoryWords names) {
        List<Player> all = model.playersProperty().get();
        return all.stream()
                .filter(known -> known.id().equals(playerId))
                .map(known -> names.name(known, all))
                .findFirst()
                .orElse("");
    }

    private String forPlayer(Result choice) {
        return words.name("history.result", choice);
    }

    private String bySeat(Result choice) {
        return words.containsKey("history.bySeat." + choice) ? words.name("history.bySeat", choice) : forPlayer(choice);
    }

    private static List<String> withAny(List<String> choices) {
        return Stream.concat(Stream.of(FilterViewModel.ANY), choices.stream()).toList();
    }

    /** A box whose items are replaced lets go of its value. */
    private static void refill(ComboBox<String> box, List<String> choices, String chosen) {
        box.getItems().setAll(choices);
        box.setValue(chosen);
    }

    /** The box's first item is the one that filters nothing. */
    private static <T> void bind(ComboBox<T> box, Property<T> choice, Function<T, String> label) {
        T open = box.getItems().get(0);
        box.setConverter(new ChoiceConverter<>(label));
        choice.subscribe(value -> {
            box.setValue(value);
            Nodes.mark(box, "active", !open.equals(value));
        });
        box.valueProperty().addListener((source, before, now) -> {
            if (now != null) {
                choice.setValue(now);
            }
        });
    }
}
