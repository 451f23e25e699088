package parlour.night.ui;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import parlour.night.Entrant;
import parlour.night.NightResults;
import parlour.night.Placing;
import parlour.night.Placings;
import parlour.ui.controls.ColourDot;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** A league's places and points. It is part of a drawing, with nothing to sort or select, and so no {@code TableView}. */
final class LeagueTable extends GridPane {
    LeagueTable(NightViewModel model, NightResults results) {
        getStyleClass().add("league-table");
        Words words = model.text().words();
        int column = 2;
        for (String heading : List.of("won", "drawn", "lost", "points")) {
            add(label(words.say("night.column." + heading), "column-heading"), column++, 0);
        }
        for (Placing placing : Placings.of(results)) {
            Entrant entrant = results.night().entrants().get(placing.entrant());
            Label name = label(entrant.name(), "entrant-name");
            name.setGraphic(new ColourDot(model.colourOf(placing.entrant())));
            Nodes.mark(name, "away", entrant.away());
            setHgrow(name, Priority.ALWAYS);
            addRow(
                    getRowCount(),
                    label(words.number(placing.place()), "rank"),
                    name,
                    label(words.number(placing.won()), "count"),
                    label(words.number(placing.drawn()), "count"),
                    label(words.number(placing.lost()), "count"),
                    label(words.number(placing.points()), "league-points"));
        }
    }

    private static Label label(String text, String style) {
        Label label = new Label(text);
        label.getStyleClass().add(style);
        return label;
    }
}
