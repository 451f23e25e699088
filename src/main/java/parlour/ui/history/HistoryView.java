package parlour.ui.history;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.beans.binding.BooleanBinding;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.DatePicker;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import parlour.ui.KeyHint;
import parlour.ui.Navigator;
import parlour.ui.Screen;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.Segments;
import parlour.ui.history.filter.FilterBar;
import parlour.ui.history.statistics.StatisticsView;
import parlour.ui.history.wording.HistoryWords;
import parlour.words.Words;

/** The history screen: its heading, filters, two tabs and keys. */
public final class HistoryView extends Screen {
    private static final Executor IN_A_MOMENT =
            CompletableFuture.delayedExecutor(300, TimeUnit.MILLISECONDS, Platform::runLater);

    private final HistoryViewModel model;
    private final ActionsViewModel actions;
    private final FilterBar filters;
    private final ReviewView review;
    private final StatisticsView statistics;
    private final StatusBar status;
    private int visit;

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
    private MenuItem importMatch;

    @FXML
    private MenuItem clear;

    @FXML
    private StackPane body;

    @FXML
    private StackPane confirmation;

    @FXML
    private Button keep;

    @FXML
    private Button clearAll;

    HistoryView(
            HistoryViewModel model,
            ActionsViewModel actions,
            ExportViewModel export,
            HistoryWords words,
            Navigator navigator) {
        this.model = model;
        this.actions = actions;
        Fxml.load(this, words.shared());
        getStylesheets()
                .add(Objects.requireNonNull(getClass().getResource("history.css"))
                        .toExternalForm());
        Choosers choosers = new Choosers(this);
        BooleanBinding listing = model.tabProperty().isEqualTo(HistoryViewModel.Tab.MATCHES);
        filters = new FilterBar(model.filters(), words, listing, model.changed(), this::reset);
        review = new ReviewView(model, words, navigator, new MatchCard(model, actions, words, navigator, choosers));
        statistics = new StatisticsView(model.statistics(), match -> {
            model.showMatch(match.game(), match.id());
            focus();
        });
        status = new StatusBar(model, actions, export);
        page.getChildren().add(1, filters);
        page.getChildren().add(status);
        body.getChildren().addAll(review, statistics);
        Nodes.showWhen(review, listing);
        Nodes.showWhen(statistics, listing.not());
        Nodes.showWhen(search, listing);
        Segments.bind(
                tabs,
                List.of(HistoryViewModel.Tab.values()),
                tab -> words.shared().name("history.tab", tab),
                model.tabProperty());
        search.textProperty().bindBidirectional(model.filters().searchProperty());
        search.textProperty().subscribe(text -> Nodes.mark(search, "active", !text.isBlank()));

        exportCsv.disableProperty().bind(export.runningProperty());
        exportCsv.setOnAction(event -> choosers.csv()
                .ifPresent(file -> export.start(
                        model.query(), words.details(model.query().filter().game()), file)));
        importMatch.setOnAction(event -> choosers.matchToOpen().ifPresent(actions::importFile));
        more.setOnHidden(event -> focus());
        clear.setOnAction(event -> actions.askToClear());
        keep.setOnAction(event -> actions.answer(false));
        clearAll.setOnAction(event -> actions.answer(true));
        Nodes.showWhen(confirmation, actions.confirmingProperty());
        page.disableProperty().bind(confirmation.visibleProperty());
        confirmation.visibleProperty().subscribe(() -> Platform.runLater(this::focus));
        addEventHandler(KeyEvent.KEY_PRESSED, this::shortcut);
    }

    public HistoryViewModel model() {
        return model;
    }

    @Override
    public void shown() {
        focus();
        watch(++visit);
    }

    @Override
    public void left() {
        visit++;
        actions.answer(false);
    }

    @Override
    public boolean keyPressed(KeyCode key) {
        if (confirmation.isVisible()) {
            return key == KeyCode.ESCAPE && done(keep::fire);
        }
        if (key == KeyCode.F5) {
            return done(model::retry);
        }
        if (key == KeyCode.ESCAPE && status.escape()) {
            return true;
        }
        Node focused = getScene().getFocusOwner();
        if (focused instanceof TextInputControl || focused instanceof DatePicker) {
            boolean leaves =
                    key == KeyCode.ESCAPE || (search.isFocused() && (key == KeyCode.ENTER || key == KeyCode.DOWN));
            return leaves && done(this::focus);
        }
        return switch (key) {
            case ESCAPE ->
                review.isVisible() && model.query().filter().matchId() != null && done(model::showEveryMatch);
            case T -> done(this::turnTab);
            case F -> done(filters::focus);
            case M ->
                done(() -> {
                    more.requestFocus();
                    more.show();
                });
            case BACK_SPACE -> done(this::reset);

            default -> review.isVisible() ? review.keyPressed(key) : statistics.keyPressed(key);
        };
    }

    private void shortcut(KeyEvent event) {
        if (event.isShortcutDown() && event.getCode() == KeyCode.F) {
            model.tabProperty().set(HistoryViewModel.Tab.MATCHES);
            search.requestFocus();
        } else if (event.isShortcutDown() && event.getCode() == KeyCode.Z) {
            actions.undo();
        }
    }

    private void turnTab() {
        model.tabProperty().set(review.isVisible() ? HistoryViewModel.Tab.STATISTICS : HistoryViewModel.Tab.MATCHES);
        focus();
    }

    private void reset() {
        model.reset();
        focus();
    }

    private void focus() {
        if (confirmation.isVisible()) {
            keep.requestFocus();
        } else if (review.isVisible()) {
            review.focus();
        } else {
            statistics.focus();
        }
    }

    private void watch(int thisVisit) {
        if (thisVisit == visit) {
            model.refresh();
            IN_A_MOMENT.execute(() -> watch(thisVisit));
        }
    }

    private static boolean done(Runnable action) {
        action.run();
        return true;
    }

    @Override
    public List<KeyHint> moreKeys() {
        return KeyHint.listed(
                Words.shared().say(review.isVisible() ? "history.keys.more" : "history.keys.statistics.more"));
    }
}
