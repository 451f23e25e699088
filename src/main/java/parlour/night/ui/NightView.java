package parlour.night.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.SnapshotParameters;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.image.Image;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.transform.Transform;
import org.controlsfx.control.SegmentedButton;
import parlour.night.Entrant;
import parlour.night.NightResults;
import parlour.ui.Screen;
import parlour.ui.controls.ColourDot;
import parlour.ui.controls.FormScroll;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Menus;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.Png;
import parlour.ui.controls.ScaledDrawing;
import parlour.ui.controls.Segments;
import parlour.ui.lobby.AllGameScreens;
import parlour.words.Words;

/** A night's board or podium, or the list of its matches. */
final class NightView extends Screen {
    private final NightViewModel model;
    private final AllGameScreens games;
    private final Words words;

    @FXML
    private Label progress;

    @FXML
    private SegmentedButton tabs;

    @FXML
    private MenuButton changes;

    @FXML
    private Button goOn;

    @FXML
    private Button picture;

    @FXML
    private Button another;

    @FXML
    private ScaledDrawing drawing;

    @FXML
    private HBox details;

    @FXML
    private FormScroll matches;

    @FXML
    private ScaledDrawing standings;

    NightView(NightViewModel model, AllGameScreens games) {
        this.model = model;
        this.games = games;
        words = model.text().words();
        Fxml.load(this, words);
    }

    @FXML
    private void initialize() {
        Segments.bind(
                tabs, List.of(NightViewModel.Tab.values()), tab -> words.name("night.tab", tab), model.tabProperty());
        Nodes.showWhen(drawing, model.tabProperty().isEqualTo(NightViewModel.Tab.BOARD));
        Nodes.showWhen(details, drawing.visibleProperty().not());
        Stream.of(changes, drawing, details)
                .forEach(part -> part.disableProperty().bind(model.busy()));
        Stream.of(changes, goOn, picture, another).forEach(control -> Nodes.show(control, false));
        model.board().subscribe((before, board) -> show(Objects.requireNonNull(board)));
        model.busy().subscribe((before, busy) -> Platform.runLater(this::takeFocus));
    }

    @Override
    public void shown() {
        model.refresh();
    }

    @Override
    public void left() {
        model.close();
    }

    @Override
    public boolean hidesNavigation() {
        return true;
    }

    @FXML
    private void goOn() {
        model.goOn();
    }

    @FXML
    private void startAnother() {
        model.startAnother();
    }

    @FXML
    private void goHome() {
        model.goHome();
    }

    @FXML
    private void savePicture() {
        model.tabProperty().set(NightViewModel.Tab.BOARD);
        SnapshotParameters twice = new SnapshotParameters();
        twice.setTransform(Transform.scale(2, 2));
        twice.setFill(getScene().getFill());
        Image image = drawing.getContent().get(0).snapshot(twice, null);
        model.savePicture(() -> Png.of(image));
    }

    private void show(NightViewModel.Board board) {
        NightResults results = board.results();
        boolean over = results.over();
        progress.setText(
                over
                        ? ""
                        : words.say(
                                "night.progress",
                                results.settled() + 1,
                                results.all().size()));
        Nodes.show(changes, !results.night().ended());
        Nodes.show(goOn, results.night().ended());
        Nodes.show(picture, over);
        Nodes.show(another, over);
        fillChanges(results);
        matches.setContent(new FixtureList(model, results));
        standings.getContent().setAll(new StandingsPanel(model, results));
        Region main = over ? new Podium(model, board) : new NightBoard(model, board, games);
        drawing.getContent().setAll(main);
    }

    private void takeFocus() {
        // Controls take the focus only once they have their skins.
        applyCss();
        // Not the picture's button, where one press too many would open a file chooser.
        Objects.requireNonNullElse(lookup("#play"), lookup(".toggle-button")).requestFocus();
    }

    private void fillChanges(NightResults results) {
        List<MenuItem> items = new ArrayList<>();
        model.absent()
                .forEach(person -> items.add(Menus.item(
                        words.say("night.arrives", person.name()),
                        ColourDot.of(person),
                        () -> model.arrive(person.name()))));
        items.add(Menus.item(words.say("night.arrive"), null, model::askWhoArrived));
        items.add(new SeparatorMenuItem());
        List<Entrant> entrants = results.night().entrants();
        for (int i = 0; i < entrants.size(); i++) {
            int entrant = i;
            boolean away = entrants.get(i).away();
            items.add(Menus.item(
                    words.say(
                            away ? "night.returns" : "night.leaves",
                            entrants.get(i).name()),
                    new ColourDot(model.colourOf(i)),
                    () -> model.setAway(entrant, !away)));
        }
        if (!results.over()) {
            items.add(new SeparatorMenuItem());
            items.add(Menus.item(words.say("night.end"), null, model::askToEnd));
        }
        changes.getItems().setAll(items);
    }
}
