package parlour.games.texty.ui;

import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.geometry.Rectangle2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.util.Subscription;
import parlour.games.texty.picture.Grid;
import parlour.games.texty.ui.cells.CellCanvas;
import parlour.ui.MatchOwner;
import parlour.ui.Scheduler;
import parlour.ui.Screen;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.input.KeyBinding;
import parlour.ui.play.Celebration;
import parlour.words.Words;

/** The grid, with real controls laid over its prompt row. */
final class TextyView extends Screen {
    private final TextyViewModel model;
    private final Scheduler scheduler;
    private final CellCanvas canvas = CellCanvas.forText();
    private final PromptField prompt;
    private Subscription nextDrawing = Subscription.EMPTY;
    private double scrolled;

    @FXML
    private HBox ways;

    @FXML
    private Celebration celebration;

    TextyView(TextyViewModel model, Scheduler scheduler) {
        this.model = model;
        this.scheduler = scheduler;
        prompt = new PromptField(model);
        Fxml.load(this, model.match().words());
    }

    @FXML
    private void initialize() {
        getChildren().addAll(0, List.of(canvas, prompt));
        canvas.show(new Grid(ScreenLayout.COLUMNS, ScreenLayout.ROWS));
        celebration.bind(model.match(), Celebration.Motion.RISE, TextyView::block);
        canvas.setId("cells");
        canvas.setAccessibleRole(AccessibleRole.TEXT);
        canvas.setFocusTraversable(model.match().live());
        prompt.visibleProperty().bind(model.takesTyping());
        model.match().overProperty().subscribe(over -> {
            ways.getChildren()
                    .setAll(model.nextSteps().stream().map(TextyView::button).toList());
            requestLayout();
        });
    }

    @Override
    public boolean hidesNavigation() {
        return true;
    }

    @Override
    public List<KeyBinding> keys() {
        return model.keys();
    }

    @Override
    public Optional<Words> rules() {
        return Optional.of(model.rules());
    }

    @Override
    public void shown() {
        model.onChange(() -> drawAfter(0, () -> {}));
        model.pageProperty().subscribe(page -> takeFocus());
        draw();
    }

    @Override
    public void left() {
        model.onChange(() -> {});
        nextDrawing.unsubscribe();
        model.match().close();
    }

    @Override
    protected void layoutChildren() {
        canvas.resizeRelocate(0, 0, getWidth(), getHeight());
        celebration.resizeRelocate(0, 0, getWidth(), getHeight());
        prompt.setStyle(canvas.fontStyle());
        ways.getChildren().forEach(way -> way.setStyle(canvas.fontStyle()));
        layOnPromptRow(prompt, 2);
        layOnPromptRow(ways, 0);
    }

    @FXML
    private void clicked() {
        model.click();
        takeFocus();
    }

    /** A touchpad sends fractions of a row. */
    @FXML
    private void scrolled(ScrollEvent event) {
        scrolled -= event.getDeltaY() / canvas.area(0, 0, 1, 1).getHeight();
        model.scroll((int) scrolled);
        scrolled %= 1;
    }

    private void layOnPromptRow(Region control, int indent) {
        Rectangle2D area = canvas.area(
                ScreenLayout.TEXT_LEFT + indent, ScreenLayout.PROMPT_ROW, ScreenLayout.TEXT_WIDTH - indent, 1);
        control.resizeRelocate(area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight());
    }

    private void takeFocus() {
        if (model.match().live()) {
            (model.takesTyping().getValue() ? prompt : canvas).requestFocus();
        }
    }

    /** Never at once, so that a move is drawn only when it has been told in full. */
    private void drawAfter(int millis, Runnable first) {
        nextDrawing.unsubscribe();
        nextDrawing = scheduler.after(millis, () -> {
            first.run();
            draw();
        });
    }

    private void draw() {
        model.catchUp();
        canvas.show(model.grid());
        canvas.setAccessibleText(model.spoken());
        canvas.setAccessibleHelp(model.spokenStatus());
        prompt.setAccessibleHelp(model.spoken());
        model.millisToNextFrame().ifPresent(millis -> drawAfter(millis, model::tick));
    }

    /** As on the title. */
    private static Node block(int number) {
        return new Rectangle(
                18,
                18,
                List.of(Color.WHITE, Color.LIME, Color.YELLOW, Color.CYAN).get(number % 4));
    }

    private static Button button(MatchOwner.NextStep step) {
        Button button = new Button(step.label() + " (" + step.key() + ")");
        button.getStyleClass().add("way");
        Nodes.mark(button, "usual", step.key().equals("F2"));
        button.setOnAction(event -> step.action().run());
        return button;
    }
}
