package parlour.ui.history;

import java.util.List;
import java.util.function.Supplier;
import javafx.beans.binding.BooleanBinding;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.DatePicker;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.controlsfx.control.StatusBar;
import org.jspecify.annotations.Nullable;
import parlour.ui.Scheduler;
import parlour.ui.Screen;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyHints;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.Segments;
import parlour.ui.history.filter.FilterBar;
import parlour.ui.history.statistics.StatisticsView;
import parlour.ui.input.KeyBinding;
import parlour.words.Words;

/** The history screen: its heading, filters, tabs and status. */
public final class HistoryView extends Screen {
    private static final String SEARCH_KEY = "Shortcut+F";

    private static final int FRAME_MILLIS = 17;

    private final Words words = Words.shared();
    private final HistoryViewModel model;
    private final Supplier<Screen> pastNights;
    private final Scheduler scheduler;
    private @Nullable MatchesView matches;
    private @Nullable StatisticsView statistics;
    private @Nullable Screen nights;

    @FXML
    private VBox page;

    @FXML
    private SegmentedButton tabs;

    @FXML
    private TextField search;

    @FXML
    private MenuButton more;

    @FXML
    private MenuItem exportCsv;

    @FXML
    private FilterBar filters;

    @FXML
    private StackPane body;

    @FXML
    private KeyHints hints;

    @FXML
    private StatusBar status;

    @FXML
    private Button undo;

    @FXML
    private Button cancel;

    public HistoryView(HistoryViewModel model, Supplier<Screen> pastNights, Scheduler scheduler) {
        this.model = model;
        this.pastNights = pastNights;
        this.scheduler = scheduler;
        Fxml.load(this, words);
    }

    @FXML
    private void initialize() {
        search.setPromptText(words.say("history.search.prompt", KeyBinding.legendOf(SEARCH_KEY)));
        BooleanBinding listing = model.tabProperty().isEqualTo(HistoryViewModel.Tab.MATCHES);
        Segments.bind(
                tabs,
                List.of(HistoryViewModel.Tab.values()),
                tab -> words.name("history.tab", tab),
                model.tabProperty());
        filters.bind(model.filters(), model.words(), listing, model.changed(), this::reset);
        Nodes.showWhen(search, listing);
        Nodes.showWhen(filters, model.tabProperty().isNotEqualTo(HistoryViewModel.Tab.NIGHTS));
        search.textProperty().bindBidirectional(model.filters().searchProperty());
        search.textProperty().subscribe(text -> Nodes.mark(search, "active", !text.isBlank()));
        exportCsv.disableProperty().bind(model.status().export().running());

        Nodes.showWhen(hints, model.status().idle());
        Nodes.showWhen(status, model.status().idle().not());
        status.textProperty().bind(model.status().text());
        status.progressProperty().bind(model.status().progress());
        cancel.textProperty().bind(model.status().cancelLabel());
        Nodes.showWhen(undo, model.status().canUndo());
        model.tabProperty().subscribe(this::showTab);
    }

    public HistoryViewModel model() {
        return model;
    }

    @Override
    public void shown() {
        model.watch(true);
        if (filters.getParent() == null) {
            // The filters and the tables each take as long to build as the rest, so each waits for a frame to be drawn.
            scheduler.after(FRAME_MILLIS, this::addFilters);
        } else {
            focus();
        }
    }

    @Override
    public void left() {
        model.watch(false);
    }

    @Override
    public List<KeyBinding> keys() {

        Node focused = getScene() == null ? null : getScene().getFocusOwner();
        return KeyBinding.join(
                filters.isVisible() ? filters.keys() : List.of(),
                List.of(
                        KeyBinding.of("Esc", "", this::focus)
                                .when(focused instanceof TextInputControl || focused instanceof DatePicker),
                        KeyBinding.leftToControl("Shortcut+Z").when(focused instanceof TextInputControl),
                        KeyBinding.of("Down", "", this::focus).evenWhileTyping().when(search.isFocused()),
                        KeyBinding.listed(words.say("key.move"), "Up", "Down").hinted()),
                switch (model.tabProperty().get()) {
                    case MATCHES -> matches().keys();
                    case STATISTICS -> statistics().keys();
                    case NIGHTS -> nights().keys();
                },
                List.of(
                        KeyBinding.of("F", words.say("history.key.filters"), filters::focus)
                                .hinted()
                                .when(filters.isVisible()),
                        KeyBinding.of("T", words.name("history.tab", model.nextTab()), this::turnTab)
                                .hinted(),
                        KeyBinding.of("M", words.say("history.more"), this::showMore)
                                .hinted(),
                        KeyBinding.of(SEARCH_KEY, words.say("history.key.search"), this::startSearch),
                        KeyBinding.of("F5", words.say("history.key.retry"), model::retry)));
    }

    @FXML
    private void exportCsv() {
        model.actions().exportCsv();
    }

    @FXML
    private void importMatchFile() {
        model.actions().importMatchFile();
    }

    @FXML
    private void clear() {
        model.actions().clear();
    }

    @FXML
    private void undo() {
        model.actions().undo();
    }

    @FXML
    private void cancel() {
        model.status().cancel();
    }

    @FXML
    private void focus() {
        switch (model.tabProperty().get()) {
            case MATCHES -> matches().focus();
            case STATISTICS -> statistics().focus();
            case NIGHTS -> nights().shown();
        }
    }

    private void addFilters() {
        if (filters.getParent() == null) {
            page.getChildren().add(1, filters);
            filters.applyCss();
            scheduler.after(FRAME_MILLIS, () -> {
                showTab();
                focus();
            });
        }
    }

    private void showTab() {
        boolean hadFocus = body.isFocusWithin();
        body.getChildren()
                .setAll(
                        switch (model.tabProperty().get()) {
                            case MATCHES -> matches();
                            case STATISTICS -> statistics();
                            case NIGHTS -> nights();
                        });
        // The tables can take the focus only once the pane around them has its skin.
        body.applyCss();
        hints.show(keys());
        if (hadFocus || model.tabProperty().get() == HistoryViewModel.Tab.NIGHTS) {
            focus();
        }
    }

    private MatchesView matches() {
        if (matches == null) {
            matches = new MatchesView(model);
        }
        return matches;
    }

    /** Built when it is first wanted, since charts are slow to make. */
    private StatisticsView statistics() {
        if (statistics == null) {
            statistics = new StatisticsView(model.statistics(), model.actions()::open);
        }
        return statistics;
    }

    private Screen nights() {
        if (nights == null) {
            nights = pastNights.get();
        }
        return nights;
    }

    private void turnTab() {
        model.turnTab();
        focus();
    }

    private void startSearch() {
        model.tabProperty().set(HistoryViewModel.Tab.MATCHES);
        search.requestFocus();
    }

    private void showMore() {
        more.requestFocus();
        more.show();
    }

    private void reset() {
        model.reset();
        focus();
    }
}
