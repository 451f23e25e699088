package parlour.daily.ui;

import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Objects;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import parlour.daily.Attempt;
import parlour.ui.Screen;
import parlour.ui.controls.Clipboards;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.setup.PersonButton;
import parlour.words.Words;

/** A day's four legs, beside the calendar and everyone's results. */
final class DailyView extends Screen {
    private final Words words = DailyViewModel.words();
    private final DailyViewModel model;
    private Subscription following = Subscription.EMPTY;

    @FXML
    private Label date;

    @FXML
    private MenuItem save;

    @FXML
    private PersonButton person;

    @FXML
    private HBox body;

    @FXML
    private Label twist;

    @FXML
    private Label about;

    @FXML
    private VBox legs;

    @FXML
    private Label total;

    @FXML
    private Label standing;

    @FXML
    private Button play;

    @FXML
    private Button copy;

    @FXML
    private DailyCalendar calendar;

    @FXML
    private Label nobody;

    @FXML
    private DailyResults results;

    DailyView(DailyViewModel model) {
        this.model = model;
        Fxml.load(this, words);
    }

    @FXML
    private void initialize() {
        person.bind(model.services().household(), model.services().dialogs());
        DateTimeFormatter full = DateTimeFormatter.ofLocalizedDate(FormatStyle.FULL);
        date.textProperty().bind(model.dateProperty().map(full::format));
        calendar.bind(model);
        body.setVisible(false);
        model.day().subscribe((before, day) -> show(Objects.requireNonNull(day)));
    }

    @Override
    public void shown() {
        model.services().household().refresh();
        following = model.services()
                .household()
                .currentProperty()
                .subscribe(current -> model.refresh())
                .and(model.services().household().people().subscribe(model::refresh));
    }

    @Override
    public void left() {
        following.unsubscribe();
    }

    @FXML
    private void play() {
        model.play();
    }

    @FXML
    private void copy() {
        model.copy(Clipboards::put);
    }

    @FXML
    private void saveFiles() {
        model.saveFiles();
    }

    @FXML
    private void addFiles() {
        model.addFiles();
    }

    private void show(DailyViewModel.Day day) {
        Attempt own = day.own();
        body.setVisible(true);
        twist.setText(words.name("twist", day.challenge().twist()));
        about.setText(words.say("twist." + day.challenge().twist() + ".about"));
        legs.getChildren()
                .setAll(own.legs().stream()
                        .map(leg -> new LegRow(model, leg, day.setups().getOrDefault(leg.game(), "")))
                        .toList());
        total.setText(words.say("daily.total", own.points(), day.challenge().mostPoints()));
        Nodes.show(total, own.begun());
        standing.setText(model.standing());
        model.next()
                .ifPresent(leg -> play.setText(
                        words.say(leg.match().isPresent() ? "daily.resume" : "daily.play", model.title(leg.game()))));
        Nodes.show(play, model.next().isPresent());
        Nodes.show(copy, own.complete());
        save.setDisable(!own.begun());
        results.show(model, day.everyone());
        Nodes.show(nobody, day.everyone().isEmpty());

        if (!calendar.isFocusWithin()) {
            (own.complete() ? copy : play).requestFocus();
        }
    }
}
