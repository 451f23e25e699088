package parlour.night.ui;

import java.util.List;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.MouseEvent;
import parlour.ui.Screen;
import parlour.ui.controls.Fxml;
import parlour.ui.input.KeyBinding;
import parlour.words.Words;

/** History's table of games nights. Each opens at its podium, or at its board if it is unfinished. */
final class PastNightsView extends Screen {
    private final Words words = NightWords.bundle();
    private final PastNightsViewModel model;

    @FXML
    private TableView<PastNightsViewModel.Row> nights;

    @FXML
    private TableColumn<PastNightsViewModel.Row, String> date;

    @FXML
    private TableColumn<PastNightsViewModel.Row, String> format;

    @FXML
    private TableColumn<PastNightsViewModel.Row, String> winner;

    @FXML
    private TableColumn<PastNightsViewModel.Row, String> players;

    @FXML
    private Button open;

    PastNightsView(PastNightsViewModel model) {
        this.model = model;
        Fxml.load(this, words);
    }

    @FXML
    private void initialize() {
        fill(date, PastNightsViewModel.Row::date);
        fill(format, PastNightsViewModel.Row::format);
        fill(winner, PastNightsViewModel.Row::winner);
        fill(players, PastNightsViewModel.Row::players);
        nights.setItems(model.rows());
        model.rows().subscribe(() -> Platform.runLater(nights.getSelectionModel()::selectFirst));
        open.disableProperty()
                .bind(nights.getSelectionModel().selectedItemProperty().isNull());
    }

    @Override
    public void shown() {
        model.refresh();
        nights.requestFocus();
    }

    @Override
    public List<KeyBinding> keys() {
        return List.of(KeyBinding.of("Enter", words.say("night.past.open"), open::fire)
                .hinted()
                .when(nights.isFocused()));
    }

    @FXML
    private void open() {
        model.open(nights.getSelectionModel().getSelectedItem());
    }

    @FXML
    private void clicked(MouseEvent click) {
        if (click.getClickCount() == 2) {
            open.fire();
        }
    }

    private static void fill(
            TableColumn<PastNightsViewModel.Row, String> column, Function<PastNightsViewModel.Row, String> text) {
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
    }
}
