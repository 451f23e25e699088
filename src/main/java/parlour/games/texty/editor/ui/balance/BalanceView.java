package parlour.games.texty.editor.ui.balance;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.geometry.VPos;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.RowConstraints;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import parlour.games.texty.bot.PlayStyle;
import parlour.games.texty.editor.BalanceReport;
import parlour.games.texty.editor.ui.parts.EditorTab;
import parlour.games.texty.editor.ui.parts.RoomPreview;
import parlour.games.texty.engine.Monster;
import parlour.games.texty.engine.TextyMode;
import parlour.games.texty.pack.TraitWords;
import parlour.ui.Services;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.Segments;
import parlour.words.Words;

/** The win rate at each difficulty, and the monsters that end the most runs. */
public final class BalanceView extends EditorTab {
    private static final int RUNNERS_UP = 4;
    private static final int MOST_TRAITS = 100;

    private final Words words;
    private final BalanceViewModel model;
    private final RoomPreview room;

    @FXML
    private VBox waiting;

    @FXML
    private Label state;

    @FXML
    private ProgressBar progress;

    @FXML
    private VBox rates;

    @FXML
    private GridPane levels;

    @FXML
    private SegmentedButton mode;

    @FXML
    private Label about;

    @FXML
    private Label traits;

    @FXML
    private VBox beside;

    @FXML
    private VBox deadliest;

    @FXML
    private Label killer;

    @FXML
    private Label toll;

    @FXML
    private Label others;

    public BalanceView(BalanceViewModel model, Services services) {
        words = model.words();
        this.model = model;
        room = new RoomPreview(words, services);
        Fxml.load(this, words);
    }

    @FXML
    private void initialize() {
        deadliest.getChildren().add(1, room);
        widthProperty()
                .subscribe(width -> beside.setPrefWidth(Math.max(316, Math.min(592, width.doubleValue() * 0.36))));
        Segments.bind(
                mode, List.of(TextyMode.values()), each -> words.name("balance.mode", each), model.modeProperty());
        progress.progressProperty().bind(model.progress());
        Nodes.showWhen(progress, model.running());
        model.running()
                .subscribe(running -> state.setText(
                        running ? words.say("balance.running", BalanceReport.SEEDS) : words.say("balance.faulty")));
        model.resultProperty().subscribe(result -> {
            Nodes.show(waiting, result.isEmpty());
            List.of(rates, beside).forEach(part -> Nodes.show(part, result.isPresent()));
            result.ifPresent(this::show);
        });

        setAccessibleRole(AccessibleRole.TEXT);
    }

    @Override
    public void takeFocus() {
        requestFocus();
    }

    private void show(BalanceViewModel.Result result) {
        levels.getChildren().clear();
        String better = words.name("balance", PlayStyle.betterIn(result.mode()));
        String weaker = words.name("balance", PlayStyle.weakerIn(result.mode()));
        about.setText(words.name("balance.about", result.mode()));
        Nodes.show(traits, result.mode() == TextyMode.ADVENTURE);
        traits.setText(result.pack().withTraits().monsters().stream()
                .limit(MOST_TRAITS)
                .map(this::traitsOf)
                .collect(Collectors.joining("\n", "\n" + words.say("balance.traits") + "\n", "")));
        List<String> spoken = new ArrayList<>();
        for (BalanceReport.Level level : result.report().levels()) {
            int row = 2 * spoken.size();
            String name = words.name("difficulty", level.difficulty());
            Label title = label(name, "heading");
            GridPane.setValignment(title, VPos.CENTER);
            levels.add(title, 0, row, 1, 2);
            rate(row, "better", better, level.better());
            rate(row + 1, "weaker", weaker, level.weaker());
            spoken.add(words.say("balance.spoken", name, better, level.better(), weaker, level.weaker()));
        }
        List<BalanceReport.Killer> killers = result.report().killers();
        Optional<BalanceReport.Killer> worst = killers.stream().findFirst();
        room.show(worst.map(each -> result.pack().sprites().get(each.monster().sprite())), 0);
        killer.setText(worst.map(each -> each.monster().name()).orElse(words.say("balance.nobody")));
        toll.setText(worst.map(each -> words.say(
                        result.report().betterDied() ? "balance.toll" : "balance.toll.weaker",
                        each.deaths(),
                        killers.stream().mapToInt(BalanceReport.Killer::deaths).sum()))
                .orElse(words.say("balance.harmless")));
        others.setText(killers.stream()
                .skip(1)
                .limit(RUNNERS_UP)
                .map(each -> words.say("balance.other", each.monster().name(), each.deaths()))
                .collect(Collectors.joining("\n")));
        setAccessibleText(String.join(" ", spoken) + " " + killer.getText() + ". " + toll.getText());
    }

    private String traitsOf(Monster monster) {
        return words.say(
                "balance.other",
                monster.name(),
                monster.phases().isEmpty()
                        ? TraitWords.NONE
                        : monster.phases().stream().map(TraitWords::of).collect(Collectors.joining(", ")));
    }

    private void rate(int row, String style, String player, double share) {
        ProgressBar bar = new ProgressBar(share);
        bar.getStyleClass().add(style);
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.setAccessibleText(player);
        GridPane.setHgrow(bar, Priority.ALWAYS);
        levels.add(label(player, style), 1, row);
        levels.add(bar, 2, row);
        levels.add(label(words.say("balance.share", share), "heading"), 3, row);
        RowConstraints tall = new RowConstraints();
        tall.setValignment(row % 2 == 0 ? VPos.BOTTOM : VPos.TOP);
        tall.setVgrow(Priority.ALWAYS);
        if (levels.getRowConstraints().size() <= row) {
            levels.getRowConstraints().add(tall);
        }
    }

    private static Label label(String text, String style) {
        Label label = new Label(text);
        label.getStyleClass().add(style);
        label.setMinWidth(USE_PREF_SIZE);
        return label;
    }
}
