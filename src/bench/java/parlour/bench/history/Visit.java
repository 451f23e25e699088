package parlour.bench.history;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.TableView;
import javafx.stage.Stage;
import parlour.app.Games;
import parlour.app.WindowStorage;
import parlour.app.WindowWiring;
import parlour.games.dice.DiceRules;
import parlour.history.MatchKey;
import parlour.history.Order;
import parlour.history.Result;
import parlour.history.RoundFilter;
import parlour.history.RoundKey;
import parlour.history.RoundQuery;
import parlour.history.SortKey;
import parlour.match.Matches;
import parlour.storage.folder.DataFolder;
import parlour.storage.history.SqliteHistory;
import parlour.ui.history.HistoryView;
import parlour.ui.history.HistoryViewModel;
import parlour.ui.history.filter.Dates;
import parlour.ui.history.filter.FilterViewModel;
import parlour.ui.history.table.PagedTableViewModel;
import parlour.words.Summaries;

/** Opens the real window on a data folder and does everything in its history once. */
public final class Visit {
    private final Stopwatch watch = new Stopwatch();
    private Stage stage;
    private HistoryViewModel shown;

    private Visit() {}

    public static void main(String[] arguments) {
        try {
            Visit visit = new Visit();
            DataFolder folder = new DataFolder(Path.of(arguments[0]));
            visit.open(folder);
            visit.browse(Stopwatch.onFx(visit::model));
            visit.export(folder);
            visit.watch.print();
            System.exit(0);
        } catch (Exception e) {
            e.printStackTrace();
            System.exit(1);
        }
    }

    private void open(DataFolder folder) throws Exception {
        long start = System.nanoTime();
        Platform.startup(() -> {});
        Stopwatch.onFx(() -> {
            stage = new Stage();
            WindowWiring window = new WindowWiring(new WindowStorage(folder), stage, address -> {}, Matches::freshSeed);
            stage.show();
            return window;
        });
        watch.note("start-up", "", Stopwatch.since(start));
        Thread.sleep(500);
        watch.time(
                "first visit",
                "",
                () -> ((Button) stage.getScene().lookup("#place-history")).fire(),
                () -> stage.getScene().lookup("#rounds") != null && paged(),
                this::idle);
    }

    private void browse(HistoryViewModel model) throws Exception {
        FilterViewModel filters = model.filters();
        for (SortKey key :
                List.of(SortKey.GAME, SortKey.ROUND, SortKey.WINNER, SortKey.PLAYERS, SortKey.SCORE, SortKey.SUMMARY)) {
            ask("sort", "rounds by " + key, () -> model.rounds().sortBy(new Order<>(key, true)));
            ask("sort", "rounds down by " + key, () -> model.rounds().sortBy(Order.descending(key)));
        }
        jump("by summary", 2);
        for (MatchKey key : MatchKey.values()) {
            ask("sort", "matches by " + key, () -> model.matches().show(RoundFilter.ALL, Order.descending(key)));
        }
        ask("filter", "reset", model::reset);
        jump("by time", 2);
        scroll("rounds");
        scroll("matches");
        jump("to the end", 1);
        ask("filter", "game", () -> filters.gamesProperty().set(Set.of("dice")));
        RoundKey stake = new RoundKey.OfDetail(new DiceRules().details().get(3));
        ask("sort", "stake", () -> model.rounds().sortBy(new Order<>(stake, true)));
        ask("filter", "player", () -> filters.playerProperty().set(idOf("Zoë 1")));
        ask("filter", "won", () -> filters.resultProperty().set(Result.WON));
        ask("filter", "dates", () -> filters.datesProperty().set(Dates.MONTH));
        ask("filter", "reset", model::reset);
        ask("filter", "no draws", () -> filters.resultProperty().set(Result.ROUND_DRAWN));
        ask("filter", "reset", model::reset);
        for (String text : List.of("won 18", "absent", "àbsent")) {
            ask("search", text, () -> filters.searchProperty().set(text));
        }
        ask("filter", "reset", model::reset);
        watch.time(
                "statistics",
                "everyone",
                () -> model.tabProperty().set(HistoryViewModel.Tab.STATISTICS),
                this::idle,
                this::idle);
        watch.time("statistics", "a player", () -> filters.playerProperty().set(idOf("Zoë 1")), this::idle, this::idle);
    }

    private void export(DataFolder folder) {
        try (SqliteHistory history = new SqliteHistory(folder, Games.CATALOGUE, new Summaries(Games.CATALOGUE))) {
            Path file = folder.path().resolve("rounds.csv");
            RoundQuery query = new RoundQuery(RoundFilter.ALL, SortKey.SUMMARY, true);
            long start = System.nanoTime();
            history.export(query, List.of(), file, done -> {}, () -> false);
            watch.note("export", "by summary", Stopwatch.since(start));
            long asked = System.nanoTime();
            try {
                history.unless(
                        () -> Stopwatch.since(asked) >= 10,
                        () -> history.rounds(query).at(Integer.MAX_VALUE));
            } catch (CancellationException e) {
                watch.note("cancelling", "a sort", Stopwatch.since(asked) - 10);
            }
        }
    }

    private void ask(String kind, String name, Runnable action) throws Exception {
        watch.time(kind, name, action, this::paged, this::idle);
    }

    private void jump(String name, int fraction) throws Exception {
        int row = Stopwatch.onFx(() -> model().rounds().countProperty().get() / fraction - 1);
        Callable<Boolean> there = () -> model().rounds().rowsProperty().get().held(row) != null;
        watch.time(
                "jump",
                name,
                () -> ((TableView<?>) stage.getScene().lookup("#rounds")).scrollTo(row),
                there,
                this::idle);
    }

    private void scroll(String table) throws Exception {
        Scrolling scrolling =
                Stopwatch.onFx(() -> new Scrolling(stage.getScene().lookup("#" + table)));
        watch.time("scroll", table, scrolling::start, scrolling::finished, this::idle);
    }

    private String idOf(String name) {
        return model().filters().playersProperty().get().stream()
                .filter(player -> player.name().equals(name))
                .findFirst()
                .orElseThrow()
                .id();
    }

    private boolean paged() {
        return Stream.of(model().matches(), model().rounds())
                .allMatch(table -> table.stateProperty().get() != PagedTableViewModel.State.READING);
    }

    private boolean idle() {
        if (model().rounds().stateProperty().get() == PagedTableViewModel.State.FAILED) {
            throw new IllegalStateException("The history could not be read");
        }
        return !model().busy().get();
    }

    private HistoryViewModel model() {
        if (shown == null) {
            shown = stage.getScene().getRoot().lookupAll(".history").stream()
                    .filter(HistoryView.class::isInstance)
                    .map(view -> ((HistoryView) view).model())
                    .findFirst()
                    .orElseThrow();
        }
        return shown;
    }
}
