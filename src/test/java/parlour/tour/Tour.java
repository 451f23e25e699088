package parlour.tour;

import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import parlour.ui.history.HistoryView;

/** Goes to every screen, in each of its main states. The data folder must hold a few {@link Evenings}. */
public final class Tour {
    /** {@code front} is the part of the window that has the player's attention. */
    public interface Stop {
        void at(String name, Node front);
    }

    private final WindowDriver window;
    private final Stop stop;

    public Tour(WindowDriver window, Stop stop) {
        this.window = window;
        this.stop = stop;
    }

    public void theme(String name) {
        window.go("settings");
        window.choose(name);
    }

    public void all() {
        window.go("home");
        stop("home");
        window.key(KeyCode.F1);
        stop("keys", ".help");
        window.key(KeyCode.ESCAPE);
        window.go("settings");
        stop("settings");
        window.act(() -> ((ScrollPane) window.scene().lookup(".settings > .scroll-pane")).setVvalue(1));
        stop("settings-end");
        history();
        pong();
        dice();
        rps();
        texty();
        window.go("home");
    }

    private void history() {
        window.go("history");
        window.choose("Matches");
        HistoryView view = (HistoryView) window.find("HistoryView");
        window.find("#matches .entry");
        window.key(KeyCode.BACK_SPACE);
        window.until(() -> !view.model().busy().get());
        window.key(KeyCode.LEFT, KeyCode.END);
        window.find(".match-card .button");
        window.find("#rounds .entry");
        stop("history");
        window.key(KeyCode.R);
        window.find(".transport");
        window.key(KeyCode.SPACE, KeyCode.RIGHT, KeyCode.RIGHT);
        stop("replay");
        window.key(KeyCode.ESCAPE, KeyCode.T);
        window.find("#records .entry");
        stop("history-statistics");
    }

    private void pong() {
        start("pong");
        window.key(KeyCode.F1);
        stop("pong-rules", ".help");
        window.key(KeyCode.ESCAPE);
        stop("pong-paused", "#pauseMenu");
        window.choose("Save and leave");
    }

    private void dice() {
        start("dice");
        window.key(
                KeyCode.SPACE,
                KeyCode.SPACE,
                KeyCode.SPACE,
                KeyCode.SPACE,
                KeyCode.SPACE,
                KeyCode.SPACE,
                KeyCode.SPACE,
                KeyCode.SPACE,
                KeyCode.SPACE,
                KeyCode.SPACE);
        stop("dice");
        window.key(KeyCode.F);
        Node end = window.find(".end-panel");
        window.until(() -> end.getOpacity() == 1);
        stop("dice-end");
    }

    private void rps() {
        start("rps");
        for (int round = 0; round < 6; round++) {
            // The second key skips the shake.
            window.key(round % 3 == 0 ? KeyCode.DIGIT2 : KeyCode.DIGIT1, KeyCode.X);
        }
        stop("rps");
    }

    private void texty() {
        start("texty");
        stop("texty-title");
        window.key(KeyCode.ENTER);
        stop("texty");
    }

    private void start(String game) {
        window.go(game);
        stop(game + "-lobby");
        window.fill("#seed", "7");
        window.press("#start");
    }

    private void stop(String name) {
        stop(name, ".shell");
    }

    private void stop(String name, String front) {
        stop.at(name, window.find(front));
    }
}
