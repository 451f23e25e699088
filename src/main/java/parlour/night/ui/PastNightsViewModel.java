package parlour.night.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import parlour.match.NameListener;
import parlour.night.Night;
import parlour.night.NightResults;
import parlour.night.Nights;
import parlour.night.Placings;
import parlour.ui.LatestTask;
import parlour.ui.Notices;
import parlour.ui.Services;
import parlour.words.Words;

/** Every night in the history, the newest first. */
final class PastNightsViewModel {
    private final Nights nights;
    private final Consumer<Night> open;
    private final LatestTask lookup;
    private final Notices notices;
    private final ObservableList<Row> rows = FXCollections.observableArrayList();

    record Row(Night night, String date, String format, String winner, String players) {}

    PastNightsViewModel(Services services, Nights nights, Consumer<Night> open) {
        this.nights = nights;
        this.open = open;
        lookup = new LatestTask(services.tasks());
        notices = services.notices();
        services.matches().listen(new NameListener() {
            @Override
            public void renamed(String from, String to) {}

            @Override
            public void allForgotten() {
                Platform.runLater(rows::clear);
            }
        });
    }

    ObservableList<Row> rows() {
        return rows;
    }

    void refresh() {
        lookup.start(
                monitor -> nights.ids().stream()
                        .map(id -> nights.load(id).map(PastNightsViewModel::row))
                        .toList(),
                all -> {
                    List<Row> found = all.stream().flatMap(Optional::stream).toList();
                    if (found.size() < all.size()) {
                        notices.post(Words.shared().say("trouble.night"));
                    }
                    if (!rows.equals(found)) {
                        rows.setAll(found);
                    }
                });
    }

    void open(Row row) {
        open.accept(row.night());
    }

    private static Row row(NightResults results) {
        Words words = NightWords.bundle();
        Night night = results.night();
        return new Row(
                night,
                NightWords.date(night),
                words.name("format", night.format()),
                results.over() ? String.join(", ", NightWords.winners(results)) : words.say("night.past.unfinished"),
                Placings.of(results).stream()
                        .map(placing -> night.name(placing.entrant()))
                        .collect(Collectors.joining(", ")));
    }
}
