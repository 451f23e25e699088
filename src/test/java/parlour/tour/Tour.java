package parlour.tour;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.controlsfx.control.SegmentedButton;
import parlour.app.Run;
import parlour.ui.history.HistoryView;

/** Goes to every screen, in each of its main states. The data folder must hold a few {@link SampleHistory}. */
public final class Tour {
    /** {@code front} is the part of the window that has the player's attention. */
    public interface Stop {
        void at(String name, Node front);
    }

    private static final String SEED = "7";

    private final List<String> toTheThirdFight;
    private final WindowDriver window;
    private final Stop stop;

    public Tour(WindowDriver window, Stop stop) {
        this.window = window;
        this.stop = stop;
        List<String> win = Run.of(Path.of("target"), "", "texty", "solve", "--mode", "adventure", "--seed", SEED)
                .lines();
        toTheThirdFight = win.subList(0, win.indexOf("use net"));
    }

    public void theme(String name) {
        window.go("settings");
        window.choose(name);
    }

    public void all() {
        window.go("home");
        stop("home");
        window.key(KeyCode.F1);
        stop("keys", ".dialog-pane");
        window.key(KeyCode.ESCAPE);
        window.go("settings");
        stop("settings");
        window.act(() -> ((ScrollPane) window.scene().lookup(".settings > .scroll-pane")).setVvalue(1));
        stop("settings-end");
        history();
        pastNights();
        night();
        rivals();
        daily();
        pong();
        push();
        dice();
        rps();
        twoPeople();
        texty();
        editor();
        window.go("home");
    }

    private void history() {
        window.go("history");
        window.choose("Matches");
        HistoryView view = (HistoryView) window.find("HistoryView");
        window.find("#matches .table-row-cell");
        window.key(KeyCode.BACK_SPACE);
        window.until(() -> !view.model().busy().get());
        window.key(KeyCode.LEFT, KeyCode.END);
        window.find(".match-card .button");
        window.until(() -> !view.model().busy().get());
        window.find("#rounds .table-row-cell");
        stop("history");
        window.key(KeyCode.R);
        window.find(".transport");
        window.key(KeyCode.SPACE, KeyCode.RIGHT, KeyCode.RIGHT);
        stop("replay");
        window.key(KeyCode.ESCAPE, KeyCode.T);
        window.find("#records #value");
        stop("history-statistics");
        window.act(() ->
                ((MenuButton) window.scene().lookup("#more")).getItems().get(3).fire());
        stop("question", ".dialog-pane");
        window.choose("Keep it");
    }

    private void pastNights() {
        window.go("history");
        window.choose("Nights");
        window.find("#nights .table-row-cell:selected");
        stop("history-nights");
        window.key(KeyCode.END, KeyCode.ENTER);
        window.find(".up-next");
        stop("night-board");
        window.choose("Matches");
        stop("night-matches");
        window.go("history");
        window.find("#nights .table-row-cell:selected");
        window.key(KeyCode.END, KeyCode.UP, KeyCode.ENTER);
        window.find(".podium");
        stop("night-podium");
    }

    private void night() {
        window.go("night");
        for (String name : List.of("Ben", "Zoë", "Dev", "Mina", "Grandad")) {
            window.fill("NightSetupView #name", name);
            window.choose("Add");
        }
        window.choose("Knockout");
        stop("night-setup");
        window.press("#start");
        window.find(".bracket");
        stop("night-bracket");
        List<MenuItem> changes = ((MenuButton) window.find("#changes")).getItems();
        window.act(() -> changes.get(changes.size() - 1).fire());
        window.choose("End it");
        window.find("NightSetupView");
    }

    private void rivals() {
        window.go("rivals");
        window.find("#play");
        stop("rivals");
    }

    private void daily() {
        window.go("daily");
        window.find(".leg");
        stop("daily");
    }

    private void pong() {
        window.go("pong");
        window.press("#changeKeys");
        stop("pong-keys", ".dialog-pane");
        window.key(KeyCode.ESCAPE);
        start("pong");
        window.key(KeyCode.F1);
        stop("pong-rules", ".dialog-pane");
        window.key(KeyCode.ESCAPE);
        stop("pong-paused", "#pauseMenu");
        window.choose("Save and leave");
    }

    private void push() {
        window.go("dice");
        window.choose("Push Your Luck");
        start("dice");
        for (int presses = 1; !window.shows(".end-panel"); presses++) {
            if (presses == 41) {
                stop("push-your-luck");
            }
            // Each second key skips the roll's animation.
            window.key(presses % 7 == 0 ? KeyCode.B : KeyCode.SPACE);
        }
        window.find(".review");
        end("push-your-luck-end");
    }

    private void twoPeople() {
        window.go("rps");
        window.choose("A friend");
        start("rps");
        window.key(KeyCode.S);
        stop("scissor-stone-cloth-two");
        window.choose("Save and leave");
    }

    private void dice() {
        window.go("dice");
        window.choose("Classic");
        window.fill("#seed", SEED);
        stop("dice-classic-lobby");
        window.press("#start");
        // Each second key skips the roll's animation.
        Collections.nCopies(14, KeyCode.SPACE).forEach(window::key);
        stop("dice");
        window.key(KeyCode.F);
        end("dice-end");
    }

    private void rps() {
        window.go("rps");
        window.choose("Oracle");
        start("rps");
        window.key(KeyCode.W);
        for (int round = 0; !window.shows(".end-panel"); round++) {
            if (round == 4) {
                stop("scissor-stone-cloth");
            }
            window.key(List.of(KeyCode.DIGIT1, KeyCode.DIGIT2, KeyCode.DIGIT3).get(round % 3), KeyCode.X);
        }
        end("scissor-stone-cloth-end");
    }

    private void texty() {
        window.go("texty");
        window.press("#report");
        window.find("#table .table-row-cell");
        stop("texty-report");
        start("texty");
        window.find(".prompt");
        for (String command : toTheThirdFight) {
            window.fill(".prompt", command);
            window.key(KeyCode.ENTER);
        }
        stop("texty");
        window.key(KeyCode.ESCAPE);
        stop("texty-title");
    }

    private void editor() {
        window.go("texty");
        window.press("#edit");
        window.find("#copy");
        stop("editor-start");
        window.press("#copy");
        for (ToggleButton tab : ((SegmentedButton) window.find("#tabs")).getButtons()) {
            window.act(tab::fire);
            if (window.shows("#guess")) {
                window.fill("#guess", "a kettle");
            }
            stop("editor-" + tab.getText().toLowerCase(Locale.ROOT));
        }
        window.press("#play");
        window.find("#stop");
        stop("editor-test");
        window.press("#stop");
    }

    private void start(String game) {
        window.go(game);
        stop(game + "-lobby");
        window.fill("#seed", SEED);
        window.press("#start");
    }

    private void end(String name) {
        Node panel = window.find(".end-panel");
        window.until(() -> panel.getOpacity() == 1);
        stop(name);
    }

    private void stop(String name) {
        stop(name, ".shell");
    }

    private void stop(String name, String front) {
        stop.at(name, window.find(front));
    }
}
