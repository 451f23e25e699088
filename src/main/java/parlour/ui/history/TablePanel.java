package parlour.ui.history;

import java.util.List;
import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import parlour.ui.controls.Fxml;
import parlour.ui.history.table.Column;
import parlour.ui.history.table.FoldingTable;
import parlour.ui.history.table.SortMenu;
import parlour.ui.history.table.TableViewModel;
import parlour.words.Words;

/** A table under its title, count and sort. */
public final class TablePanel extends VBox {
    private final Words words = Words.shared();

    @FXML
    private Label title;

    @FXML
    private Label count;

    @FXML
    private SortMenu sort;

    @FXML
    private Label whenEmpty;

    /** {@code kind} is "matches" or "rounds", as the bundle has them; {@code empty} is the key for no rows. */
    <T, K> TablePanel(
            String kind,
            FoldingTable<T, K> table,
            TableViewModel<T, K> model,
            Supplier<List<Column<T, K>>> columns,
            Supplier<String> empty) {
        Fxml.load(this, words);
        title.setText(words.say("history." + kind));
        table.setId(kind);
        table.setAccessibleText(title.getText());
        table.setPlaceholder(whenEmpty);
        table.setMinHeight(0);
        VBox.setVgrow(table, Priority.ALWAYS);
        getChildren().add(table);
        sort.bind(model, columns);
        sort.setOnHidden(event -> table.requestFocus());
        Runnable tell = () -> {
            TableViewModel.State state = model.stateProperty().get();
            boolean ready = state == TableViewModel.State.READY;
            count.setText(ready ? words.number(model.countProperty().get()) : words.name("history.tally", state));
            whenEmpty.setText(ready ? words.say(empty.get()) : words.name("history.state", state));
        };
        model.stateProperty().subscribe(state -> tell.run());
        model.countProperty().subscribe(all -> tell.run());
    }

    void openSortMenu() {
        sort.requestFocus();
        sort.show();
    }
}
