package parlour.bench.texty;

import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import parlour.app.WindowStorage;
import parlour.app.WindowWiring;
import parlour.games.texty.TextyRules;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.Sight;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.pack.Packs;
import parlour.games.texty.simulation.Solver;
import parlour.match.Matches;
import parlour.match.Plans;
import parlour.storage.folder.DataFolder;

/** Leaves the real window in a room with a living monster, and prints the CPU milliseconds that a second costs. */
public final class IdleProbe {
    private static final int WARM_SECONDS = 20;
    private static final int SECONDS = 10;
    private static final long SEED = 3;

    private IdleProbe() {}

    public static void main(String[] arguments) throws Exception {
        // A room that failed to open would otherwise be measured as very cheap.
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
        Platform.startup(() -> open(Path.of(arguments[0])));
        Thread.sleep(1_000L * WARM_SECONDS);
        double before = cpuMillis();
        Thread.sleep(1_000L * SECONDS);
        System.out.println((cpuMillis() - before) / SECONDS);
        Runtime.getRuntime().halt(0);
    }

    private static void open(Path home) {
        Stage stage = new Stage();
        TextySetup setup = TextySetup.generate(Difficulty.NORMAL, TextySetup.USUAL_SIZE, Packs.builtIn(), SEED);
        TextyEngine engine = new WindowWiring(
                        new WindowStorage(new DataFolder(home)), stage, address -> {}, Matches::freshSeed)
                .freePlay()
                .start(Plans.texty(setup, SEED))
                .as(TextyRules.class)
                .engine();
        stage.show();
        stage.requestFocus();
        TextField prompt = (TextField) stage.getScene().lookup("#prompt");
        enter(prompt);
        enter(prompt);
        for (String line : Solver.commands(setup, SEED)) {
            if (engine.sight().occupant().filter(Sight.Foe.class::isInstance).isPresent()) {
                return;
            }
            prompt.setText(line);
            enter(prompt);
        }
        throw new IllegalStateException("No monster was met");
    }

    private static void enter(Node target) {
        Stream.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)
                .forEach(type ->
                        target.fireEvent(new KeyEvent(type, "", "", KeyCode.ENTER, false, false, false, false)));
    }

    private static double cpuMillis() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis();
    }
}
