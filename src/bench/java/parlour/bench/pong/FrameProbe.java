package parlour.bench.pong;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import parlour.app.WindowStorage;
import parlour.app.WindowWiring;
import parlour.bench.Samples;
import parlour.bench.app.BareWindow;
import parlour.core.Lineup;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.games.pong.PongRules;
import parlour.games.pong.engine.Bat;
import parlour.games.pong.engine.Dim;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.engine.Steer;
import parlour.match.Match;
import parlour.match.Matches;
import parlour.match.Plans;
import parlour.storage.folder.DataFolder;

/** One scene of the frame benchmark, in a process of its own. It prints one line of figures. */
public final class FrameProbe {
    private static final int WARM_SECONDS = 20;
    private static final int SECONDS = 10;

    private static final List<Double> GAPS = new ArrayList<>();
    private static Stage stage;
    private static Match<PongSetup, Steer, PongEngine> match;

    private FrameProbe() {}

    public static void main(String[] arguments) throws Exception {
        String scene = arguments[0];
        // A scene that failed to open would otherwise be measured as very cheap.
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
        Platform.startup(() -> {});
        Platform.runLater(() -> open(scene, Path.of(arguments[1])));
        boolean still = Set.of("paused", "menu").contains(scene);
        Thread.sleep(4_000);
        // Under a display with no window manager the window never gets the focus, and so starts paused.
        Platform.runLater(() -> {
            Node menu = stage.getScene().lookup("#pauseMenu");
            if (menu != null && menu.isVisible() != scene.equals("paused")) {
                key(KeyEvent.KEY_PRESSED, KeyCode.ESCAPE);
                key(KeyEvent.KEY_RELEASED, KeyCode.ESCAPE);
            }
        });
        Thread.sleep(1_000L * (still ? 3 : WARM_SECONDS - 4));
        if (scene.equals("keys")) {
            Platform.runLater(FrameProbe::timeKeys);
            return;
        }
        if (!still) {
            Platform.runLater(FrameProbe::timeFrames);
        }
        long ticksBefore = ticks();
        double before = cpuMillis();
        Thread.sleep(1_000L * SECONDS);
        double cpu = (cpuMillis() - before) / SECONDS;
        if (match != null && still != (ticks() - ticksBefore < 90L * SECONDS)) {
            System.err.println("The match was not " + (still ? "paused" : "running") + " throughout " + scene);
            Runtime.getRuntime().halt(1);
        }
        Platform.runLater(() ->
                finish(cpu + " " + (double) GAPS.size() / SECONDS + " " + (still ? 0 : Samples.percentile(GAPS, 99))));
    }

    private static void open(String scene, Path home) {
        stage = new Stage();
        if (scene.equals("baseline")) {
            stage.setScene(BareWindow.canvas());
        } else {
            WindowWiring window =
                    new WindowWiring(new WindowStorage(new DataFolder(home)), stage, address -> {}, Matches::freshSeed);

            Lineup players =
                    Lineup.of(scene.equals("keys") ? Player.person("Ana") : Level.HARD.player(), Level.HARD.player());
            if (scene.equals("menu")) {
                window.navigator().lobby(PongRules.ID);
            } else {
                match = window.freePlay()
                        .start(Plans.pong(players, setup(scene), 1))
                        .as(PongRules.class);
            }
        }
        stage.show();
    }

    private static PongSetup setup(String scene) {
        Mode mode = scene.equals("3d") ? Mode.TUNNEL : Mode.ARCADE;
        boolean everything = scene.equals("all");
        int balls = everything || scene.equals("five") ? 5 : 1;
        int handicap = everything ? 1 : 0;
        return new PongSetup(mode, balls, everything, PongSetup.ENDLESS, mode.tuning(), everything, handicap, handicap);
    }

    private static void timeFrames() {
        new AnimationTimer() {
            private long last;

            @Override
            public void handle(long pulse) {
                long now = System.nanoTime();
                if (last != 0) {
                    GAPS.add((now - last) / 1e6);
                }
                last = now;
            }
        }.start();
    }

    /** Presses a key between frames, and counts the frames until the bat is drawn somewhere else. */
    private static void timeKeys() {
        List<Double> waits = new ArrayList<>();
        Bat bat = match.engine().bat(Seat.ONE);
        int[] frames = {-1};
        int[] from = {0};
        stage.getScene().addPostLayoutPulseListener(() -> {
            KeyCode key = waits.size() % 2 == 0 ? KeyCode.UP : KeyCode.DOWN;
            if (++frames[0] == 0) {
                from[0] = bat.at(Dim.Y);
                Platform.runLater(() -> key(KeyEvent.KEY_PRESSED, key));
            } else if (frames[0] > 0 && bat.at(Dim.Y) != from[0]) {
                key(KeyEvent.KEY_RELEASED, key);
                waits.add((double) frames[0]);
                frames[0] = -4;
                if (waits.size() == 100) {
                    finish(Samples.percentile(waits, 50) + " " + Samples.percentile(waits, 100));
                }
            }
        });
    }

    private static void key(EventType<KeyEvent> type, KeyCode key) {
        stage.getScene().getRoot().fireEvent(new KeyEvent(type, "", "", key, false, false, false, false));
    }

    private static long ticks() {
        return match == null
                ? 0
                : CompletableFuture.supplyAsync(() -> match.standing().steps(), Platform::runLater)
                        .join();
    }

    private static double cpuMillis() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis();
    }

    private static void finish(String figures) {
        System.out.println(figures);
        Runtime.getRuntime().halt(0);
    }
}
