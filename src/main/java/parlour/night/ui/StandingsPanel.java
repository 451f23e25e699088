package parlour.night.ui;

import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.night.NightFormat;
import parlour.night.NightResults;
import parlour.ui.controls.Fxml;

/** A league's table or a knockout's bracket, with the rule that decides it and the last result. */
final class StandingsPanel extends VBox {
    @FXML
    private StackPane standings;

    @FXML
    private Label latest;

    @FXML
    private Label rules;

    StandingsPanel(NightViewModel model, NightResults results) {
        NightWords text = model.text();
        NightFormat format = results.night().format();
        Fxml.load(this, text.words());
        standings
                .getChildren()
                .add(format == NightFormat.LEAGUE ? new LeagueTable(model, results) : new Bracket(model, results));
        latest.setText(results.latest()
                .map(match -> text.match(results.night(), match))
                .orElse(""));
        rules.setText(text.words().name("night.rules", format));
    }
}
