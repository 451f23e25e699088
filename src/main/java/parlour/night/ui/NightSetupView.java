package parlour.night.ui;

import java.util.List;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import org.controlsfx.control.SegmentedButton;
import parlour.night.Entrant;
import parlour.night.NightFormat;
import parlour.presets.NightMode;
import parlour.presets.Strength;
import parlour.ui.Screen;
import parlour.ui.controls.ChoiceConverter;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Icon;
import parlour.ui.controls.Menus;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.Segments;
import parlour.ui.setup.PersonChips;
import parlour.words.Words;

/** The form for a new games night. */
final class NightSetupView extends Screen {
    private final NightSetupViewModel model;
    private final Words words;
    private final Optional<Runnable> showLast;

    @FXML
    private Button last;

    @FXML
    private TextField name;

    @FXML
    private Label error;

    @FXML
    private FlowPane entrants;

    @FXML
    private Label known;

    @FXML
    private PersonChips absent;

    @FXML
    private MenuButton computer;

    @FXML
    private GridPane games;

    @FXML
    private SegmentedButton format;

    @FXML
    private SegmentedButton minutes;

    @FXML
    private Label plan;

    @FXML
    private Button start;

    @FXML
    private TextField seed;

    NightSetupView(NightSetupViewModel model, Optional<Runnable> showLast) {
        this.model = model;
        this.showLast = showLast;
        words = model.text().words();
        Fxml.load(this, words);
    }

    @FXML
    private void initialize() {
        Nodes.show(last, showLast.isPresent());
        name.textProperty().bindBidirectional(model.typedProperty());
        Nodes.showError(error, name, model.error());
        model.entrants().subscribe(this::showEntrants);
        showEntrants();
        absent.bind(model.absent(), person -> words.say("night.invite", person), person -> {
            model.addPerson(person);
            // Their button has gone. With the focus on the next, a gamepad adds everyone with one press each.
            absent.getChildren().stream().findFirst().orElse(name).requestFocus();
        });
        Nodes.showWhen(known, absent.visibleProperty());
        for (Strength strength : Strength.values()) {
            computer.getItems()
                    .add(Menus.item(words.name("strength", strength), null, () -> model.addComputer(strength)));
        }
        model.games().forEach(this::addGame);
        Segments.bind(
                format, List.of(NightFormat.values()), each -> words.name("format", each), model.formatProperty());
        Segments.bind(
                minutes,
                NightSetupViewModel.MINUTES,
                each -> words.say("night.minutes", each),
                model.minutesProperty());
        plan.textProperty().bind(model.plan());
        seed.textProperty().bindBidirectional(model.seedProperty());
        start.disableProperty().bind(model.canStart().map(can -> !can));
    }

    @Override
    public void shown() {
        model.household().refresh();
        name.requestFocus();
    }

    @FXML
    private void add() {
        model.addTyped();
    }

    @FXML
    private void start() {
        model.start();
    }

    @FXML
    private void showLast() {
        showLast.ifPresent(Runnable::run);
    }

    private void showEntrants() {
        entrants.getChildren().setAll(model.entrants().stream().map(this::chip).toList());
    }

    private Button chip(Entrant entrant) {
        Button chip = new Button(entrant.name(), new Icon("close"));
        chip.getStyleClass().addAll("chip", "entrant");
        chip.setMnemonicParsing(false);
        chip.setContentDisplay(ContentDisplay.RIGHT);
        chip.setAccessibleText(words.say("night.remove", entrant.name()));
        chip.setOnAction(event -> {
            name.requestFocus();
            model.remove(entrant);
        });
        return chip;
    }

    private void addGame(GameChoiceViewModel game) {
        CheckBox played = new CheckBox(model.text().title(game.game()));
        played.getStyleClass().addAll("strong", game.game());
        played.setMinSize(USE_PREF_SIZE, 36);
        played.selectedProperty().bindBidirectional(game.playedProperty());
        ComboBox<NightMode> mode = new ComboBox<>(FXCollections.observableList(game.modes()));
        mode.setConverter(new ChoiceConverter<>(model::modeName));
        mode.setAccessibleText(words.say("night.mode", played.getText()));
        mode.setMaxWidth(Double.MAX_VALUE);
        mode.valueProperty().bindBidirectional(game.modeProperty());
        mode.setVisible(game.modes().size() > 1);
        mode.disableProperty().bind(played.selectedProperty().not());
        Label length = new Label();
        length.getStyleClass().add("muted");
        length.textProperty().bind(model.lengthOf(game));
        games.addRow(games.getRowCount(), played, mode, length);
    }
}
