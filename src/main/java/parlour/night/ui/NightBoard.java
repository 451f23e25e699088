package parlour.night.ui;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.night.Entrant;
import parlour.night.FixtureResult;
import parlour.night.Night;
import parlour.night.NightResults;
import parlour.ui.controls.ColourDot;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyHints;
import parlour.ui.controls.Nodes;
import parlour.ui.lobby.AllGameScreens;
import parlour.ui.lobby.GameScreens;
import parlour.words.Words;

/** Who is next and on which keys, beside the table or the bracket. It is drawn large, to be read from a sofa. */
final class NightBoard extends HBox {
    private final NightViewModel model;
    private final FixtureResult fixture;

    @FXML
    private VBox next;

    @FXML
    private Label game;

    @FXML
    private Label setup;

    @FXML
    private VBox players;

    @FXML
    private Label note;

    @FXML
    private Button play;

    @FXML
    private Button later;

    @FXML
    private Button restart;

    NightBoard(NightViewModel model, NightViewModel.Board board, AllGameScreens games) {
        this.model = model;
        NightResults results = board.results();
        NightWords text = model.text();
        Words words = text.words();
        MatchPlan<?, ?, ?> plan = board.next().orElseThrow();
        List<FixtureResult> ready = results.ready();
        fixture = ready.get(0);
        Fxml.load(this, words);

        GameScreens screens = games.of(plan.rules().key().game());
        screens.styled(next);
        game.setText(text.game(results, fixture));
        setup.setText(model.describe(plan));
        plan.lineup().seats().forEach(seat -> players.getChildren().add(player(results.night(), plan, seat, screens)));
        if (plan.rules().seats() == 1) {
            Label alone = new Label(words.say("night.alone"));
            alone.getStyleClass().add("alone");
            players.getChildren().add(alone);
        }
        note.setText(ready.stream()
                .skip(1)
                .findFirst()
                .map(then -> words.say("night.then", text.sides(results, then)))
                .orElse(""));
        boolean begun = fixture.unfinished().isPresent();
        play.setText(words.say(begun ? "night.resume" : "night.play"));
        Nodes.show(restart, begun);
        Nodes.show(later, ready.size() > 1);
        getChildren().add(new StandingsPanel(model, results));
    }

    @FXML
    private void play() {
        model.play();
    }

    @FXML
    private void postpone() {
        model.postpone();
    }

    @FXML
    private void restart() {
        fixture.unfinished().ifPresent(model::playAgain);
    }

    private Node player(Night night, MatchPlan<?, ?, ?> plan, Seat seat, GameScreens screens) {
        Player player = plan.lineup().in(seat);
        int entrant = night.entrants().stream().map(Entrant::name).toList().indexOf(player.name());
        Label name = new Label(player.name(), new ColourDot(model.colourOf(entrant)));
        name.getStyleClass().addAll("player-name", "tinted");
        KeyHints keys = new KeyHints();
        keys.show(player.computer() ? List.of() : screens.keysOf(plan, seat));
        VBox box = new VBox(name, keys);
        box.getStyleClass().add("next-player");
        Nodes.tint(box, seat);
        return box;
    }
}
