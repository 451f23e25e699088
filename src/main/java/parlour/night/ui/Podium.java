package parlour.night.ui;

import java.util.List;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.night.Honour;
import parlour.night.Night;
import parlour.night.NightFormat;
import parlour.night.Placing;
import parlour.night.Placings;
import parlour.ui.controls.ColourDot;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** The end of a night: the first three on their steps, everyone else below, and the honours. */
final class Podium extends VBox {
    private static final List<Integer> LEFT_TO_RIGHT = List.of(2, 1, 3);

    private final NightViewModel model;
    private final Words words;
    private final Night night;

    @FXML
    private Label heading;

    @FXML
    private Label decider;

    @FXML
    private HBox steps;

    @FXML
    private FlowPane others;

    @FXML
    private VBox honours;

    Podium(NightViewModel model, NightViewModel.Board board) {
        this.model = model;
        words = model.text().words();
        night = board.results().night();
        Fxml.load(this, words);
        heading.setText(words.say("night.podium", NightWords.date(night)));
        List<Placing> placings = Placings.of(board.results());
        for (int place : LEFT_TO_RIGHT) {
            List<Placing> sharing =
                    placings.stream().filter(each -> each.place() == place).toList();
            if (!sharing.isEmpty()) {
                steps.getChildren().add(step(place, sharing));
            }
        }
        placings.stream()
                .filter(placing -> !LEFT_TO_RIGHT.contains(placing.place()))
                .forEach(placing -> others.getChildren()
                        .add(name(placing, words.say("night.place", placing.place(), night.name(placing.entrant())))));
        board.honours().forEach(honour -> honours.getChildren().add(honour(honour)));
        board.results().all().stream()
                .filter(result -> night.format() == NightFormat.KNOCKOUT && result.settled())
                .reduce((earlier, later) -> later)
                .ifPresent(result -> decider.setText(model.text().fixture(board.results(), result)));
        if (night.format() == NightFormat.LEAGUE
                && placings.stream().map(Placing::points).distinct().count() < placings.size()) {
            decider.setText(words.say("night.ties"));
        }
        Nodes.show(honours, !board.honours().isEmpty());
    }

    private Node step(int place, List<Placing> sharing) {
        VBox step = new VBox();
        step.getStyleClass().addAll("step", "place-" + place);
        Nodes.mark(step, "shared", sharing.size() > 1);
        if (place == 1 && sharing.size() == 1) {
            step.getChildren().add(Fxml.drawing(Podium.class, "Cup"));
        }
        sharing.forEach(placing -> step.getChildren().add(name(placing, night.name(placing.entrant()))));
        Label numeral = new Label(words.number(place));
        numeral.getStyleClass().add("numeral");
        VBox block = new VBox(numeral);
        block.getStyleClass().add("block");
        if (night.format() == NightFormat.LEAGUE) {
            block.getChildren()
                    .add(new Label(words.say("night.points", sharing.get(0).points())));
        }
        step.getChildren().add(block);
        return step;
    }

    private Label name(Placing placing, String text) {
        Label name = new Label(text, new ColourDot(model.colourOf(placing.entrant())));
        name.getStyleClass().add("entrant-name");
        return name;
    }

    private Button honour(Honour honour) {
        Label title = new Label(honour.title());
        title.getStyleClass().add("honour-title");
        Label detail = new Label(honour.detail());
        detail.setWrapText(true);
        VBox lines = new VBox(title, detail);
        lines.setAlignment(Pos.CENTER_LEFT);
        Button button = new Button("", lines);
        button.getStyleClass().add("honour");
        button.setAccessibleText(words.say("night.honour.spoken", honour.title(), honour.detail()));
        button.setOnAction(event -> model.watch(honour.matchId(), honour.round()));
        return button;
    }
}
