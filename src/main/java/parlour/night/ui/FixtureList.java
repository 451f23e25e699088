package parlour.night.ui;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import parlour.night.FixtureResult;
import parlour.night.NightMatch;
import parlour.night.NightResults;
import parlour.ui.controls.Icon;
import parlour.words.Words;

/** Every fixture in playing order. One that has been played can be watched, or played again. */
final class FixtureList extends VBox {
    private final NightViewModel model;
    private final Words words;

    FixtureList(NightViewModel model, NightResults results) {
        this.model = model;
        words = model.text().words();
        getStyleClass().add("fixture-list");
        for (FixtureResult result : results.all()) {
            String game = results.night().gameOf(result.fixture()).game();
            if (result.matches().isEmpty()) {
                getChildren().add(row(game, model.text().fixture(results, result)));
            }
            for (NightMatch match : result.matches()) {
                String sentence = model.text().match(results.night(), match);
                HBox row = row(game, sentence);
                row.getChildren()
                        .addAll(
                                button("night.watch", sentence, () -> model.watch(match.id(), 1)),
                                button("night.again", sentence, () -> model.playAgain(match)));
                getChildren().add(row);
            }
        }
    }

    private HBox row(String game, String sentence) {
        Label label = new Label(sentence, new Icon(game));
        label.setAccessibleText(
                words.say("night.fixture", sentence, model.text().title(game)));
        label.setWrapText(true);
        label.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(label, Priority.ALWAYS);
        HBox row = new HBox(label);
        row.getStyleClass().addAll("fixture-row", game);
        return row;
    }

    private Button button(String key, String sentence, Runnable action) {
        Button button = new Button(words.say(key));
        button.getStyleClass().add("quiet");
        button.setMinWidth(USE_PREF_SIZE);
        button.setAccessibleText(words.say(key + ".spoken", sentence));
        button.setOnAction(event -> action.run());
        return button;
    }
}
