package parlour.bench.texty;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import parlour.app.Run;
import parlour.bench.Build;
import parlour.core.Player;
import parlour.games.texty.TextyRules;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.MazeOptions;
import parlour.games.texty.engine.TextyMode;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.pack.Packs;
import parlour.games.texty.simulation.Solver;
import parlour.storage.Folders;
import parlour.storage.Stored;

/** A class of thirty with ten runs each, through the commands that their teacher would give the packaged app. */
public final class ReportBenchmark {
    private static final int PUPILS = 30;
    private static final int RUNS = 10;
    private static final Path HOME = Path.of("target/bench-class");

    private ReportBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        Path pupils = Folders.fresh(HOME).resolve("pupils");
        List<String> importing = new ArrayList<>(List.of("match", "import"));
        try (Stored stored = new Stored(pupils)) {
            for (int run = 0; run < PUPILS * RUNS; run++) {
                TextySetup setup = TextySetup.generate(
                        new MazeOptions(TextyMode.ADVENTURE, 10), Difficulty.NORMAL, 5, Packs.builtIn(), run);
                try (var match =
                        stored.matches.start(TextyRules.plan(Player.person("Pupil " + run % PUPILS), setup, run))) {
                    Solver.moves(setup, run).forEach(match::play);
                    Path file = HOME.resolve(run + ".parlour");
                    stored.matches.export(match.header().id(), file).join();
                    importing.add(file.toString());
                }
            }
        }
        Path teacher = HOME.resolve("teacher");
        time("importing 300 files", teacher, importing);
        for (int turn = 0; turn < 3; turn++) {
            time("the report", teacher, List.of("texty", "report"));
            time("the list of matches", teacher, List.of("match", "list"));
        }
    }

    private static void time(String name, Path home, List<String> command) throws Exception {
        long start = System.nanoTime();
        ProcessBuilder app = new ProcessBuilder(Build.all().get(0).launcher(), "--data-dir", home.toString());
        app.command().addAll(command);
        Run run = Run.of(app);
        if (run.exit() != 0) {
            throw new IllegalStateException(run.err());
        }
        System.out.printf(
                Locale.ROOT,
                "%-22s %5.0f ms, %d lines%n",
                name,
                (System.nanoTime() - start) / 1e6,
                run.lines().size());
    }
}
