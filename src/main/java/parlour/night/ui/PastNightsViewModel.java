package parlour.night.ui;

import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import parlour.night.Night;
import parlour.night.NightResults;
import parlour.night.Nights;
import parlour.night.Placings;
import parlour.ui.LatestTask;
import parlour.ui.Services;
import parlour.words.Words;

/** Every night in the history, the newest first. */
final class PastNightsViewModel {
    private final Nights nights;
    private final Consumer<Night> open;
    private final LatestTask lookup;
    private final ObservableList<Row> rows = FXCollections.observableArrayList();

    record Row(Night night, String date, String format, String winner, String players) {}

    PastNightsViewModel(Services services, Nights nights, Consumer<Night> open) {
        this.nights = nights;
        this.open = open;
        lookup = new LatestTask(services.tasks());
    }

    ObservableList<Row> rows() {
        return rows;
    }

    void refresh() {
        lookup.start(
                monitor -> nights.ids().stream()
                        .flatMap(id -> nights.load(id).stream())
                        .map(PastNightsViewModel::row)
                        .toList(),
                found -> {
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
