package parlour.games.texty.ui;

import java.util.List;
import javafx.fxml.FXML;
import javafx.geometry.Rectangle2D;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import parlour.games.texty.picture.Grid;
import parlour.games.texty.ui.TextyViewModel.Page;
import parlour.games.texty.ui.cells.Alarm;
import parlour.games.texty.ui.cells.CellCanvas;
import parlour.ui.KeyHint;
import parlour.ui.Screen;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.play.HelpRequest;
import parlour.ui.play.MatchViewModel;
import parlour.words.Words;

/** The grid, with real controls laid over its prompt row. */
final class TextyView extends Screen {
    private final TextyViewModel model;
    private final CellCanvas canvas = CellCanvas.forText();
    private final Alarm alarm = new Alarm();
    private final PromptField prompt;
    private boolean showing;
    private boolean titleKeyDown;
    private double scrolled;

    @FXML
    private HBox ways;

    @FXML
    private Button rematch;

    @FXML
    private Button rounds;

    @FXML
    private Button home;

    TextyView(TextyViewModel model) {
        this.model = model;
        MatchViewModel<?, ?, ?> table = model.table();
        Fxml.load(this, table.words());
        prompt = new PromptField(model);
        getChildren().addAll(0, List.of(canvas, prompt));
        setMinSize(0, 0);
        setPrefSize(0, 0);
        canvas.show(new Grid(ScreenLayout.COLUMNS, ScreenLayout.ROWS));
        canvas.setId("cells");
        canvas.setAccessibleRole(AccessibleRole.TEXT);
        canvas.setFocusTraversable(table.live());
        rematch.setOnAction(event -> table.rematch());
        rounds.setOnAction(event -> table.showRounds());
        home.setOnAction(event -> table.leave());
        if (table.isPractice()) {
            Nodes.show(rounds, false);
            rematch.setText(table.words().say("practice.again"));
            home.setText(table.words().say("practice.leave"));
        }
        setOnMouseClicked(event -> clicked());
        setOnScroll(event -> scroll(-event.getDeltaY() / canvas.area(0, 0, 1, 1).getHeight()));
        // The key that starts the game must not also be typed into it.
        addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (titleKeyDown) {
                event.consume();
            }
        });
        model.onChange(this::drawSoon);
    }

    @Override
    public boolean immersive() {
        return true;
    }

    @Override
    public List<KeyHint> moreKeys() {
        Words words = model.table().words();
        // A play-test shows its own way out.
        String leaving = model.table().isPractice()
                ? ""
                : "|" + words.name("keys.leave", model.pageProperty().get());
        return model.table().live() ? KeyHint.listed(words.say("keys.more") + leaving) : List.of();
    }

    @Override
    public void shown() {
        showing = true;
        model.pageProperty().subscribe(this::turnTo);
        draw();
    }

    @Override
    public void left() {
        showing = false;
        alarm.cancel();
        model.table().close();
    }

    @Override
    public boolean keyPressed(KeyCode key) {
        Page page = model.pageProperty().get();
        if (key == KeyCode.F1) {
            fireEvent(new HelpRequest(model.table().words()));
            return true;
        }
        titleKeyDown = page == Page.TITLE;
        if (key == KeyCode.ESCAPE) {
            return model.back();
        }
        if (key.isModifierKey()) {
            return false;
        }
        if (page == Page.TITLE) {
            model.proceed();
            return true;
        }
        model.skip();
        switch (key) {
            case PAGE_UP -> model.scroll(1 - ScreenLayout.TEXT_ROWS);
            case PAGE_DOWN -> model.scroll(ScreenLayout.TEXT_ROWS - 1);
            // Not letters, which someone typing ahead would press without having seen the end.
            case F2 -> pressAtEnd(rematch);
            case F3 -> pressAtEnd(rounds);
            case F4 -> model.turnBagPage();
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public void keyReleased(KeyCode key) {
        titleKeyDown = false;
    }

    @Override
    public void focusLost() {
        titleKeyDown = false;
    }

    @Override
    protected void layoutChildren() {
        canvas.resizeRelocate(0, 0, getWidth(), getHeight());
        List.of(prompt, rematch, rounds, home).forEach(control -> control.setStyle(canvas.fontStyle()));
        layOnPromptRow(prompt, 2);
        layOnPromptRow(ways, 0);
    }

    private void layOnPromptRow(Region control, int indent) {
        Rectangle2D area = canvas.area(ScreenLayout.TEXT_LEFT + indent, ScreenLayout.PROMPT_ROW, ScreenLayout.TEXT_WIDTH - indent, 1);
        control.resizeRelocate(area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight());
    }

    private void turnTo(Page page) {
        boolean live = model.table().live();
        prompt.setVisible(live && (page == Page.ROOM || page == Page.MAP));
        ways.setVisible(live && page == Page.END);
        takeFocus();
    }

    private void takeFocus() {
        if (model.table().live()) {
            (prompt.isVisible() ? prompt : canvas).requestFocus();
        }
    }

    private void clicked() {
        if (model.pageProperty().get() == Page.TITLE) {
            model.proceed();
        }
        model.skip();
        takeFocus();
    }

    /** A touchpad sends fractions of a row. */
    private void scroll(double rows) {
        scrolled += rows;
        model.scroll((int) scrolled);
        scrolled %= 1;
    }

    private void pressAtEnd(Button button) {
        if (ways.isVisible()) {
            button.fire();
        }
    }

    /** Once the move that is being told has been told in full. */
    private void drawSoon() {
        if (showing) {
            alarm.set(0, this::draw);
        }
    }

    private void draw() {
        model.catchUp();
        model.takeSound().ifPresent(model.table().preferences().sound()::play);
        canvas.show(model.grid());
        boolean onTitle = model.pageProperty().get() == Page.TITLE;
        canvas.setAccessibleText(onTitle ? model.table().words().say("title.spoken") : model.spoken());
        canvas.setAccessibleHelp(onTitle ? "" : model.spokenStatus());
        prompt.setAccessibleHelp(model.spoken());
        model.millisToNextFrame()
                .ifPresent(millis -> alarm.set(millis, () -> {
                    model.tick();
                    draw();
                }));
    }
}
