package parlour.bench.storage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import parlour.Main;
import parlour.app.Games;
import parlour.app.Run;
import parlour.bench.Build;
import parlour.bench.FreshJvm;
import parlour.bench.Samples;
import parlour.core.Lineup;
import parlour.core.Rng;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongSetup;
import parlour.games.rps.Duel;
import parlour.games.rps.engine.OpponentKind;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Throw;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.Riddle;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.narration.Conversation;
import parlour.games.texty.pack.Packs;
import parlour.match.MatchRunner;
import parlour.match.Plans;
import parlour.match.Replay;
import parlour.match.Tape;
import parlour.storage.Folders;
import parlour.storage.MadeUpHistory;
import parlour.storage.Stored;
import parlour.storage.folder.DataFolder;
import parlour.storage.matchfile.JsonMatchFiles;
import parlour.storage.tables.Sql;
import parlour.words.Words;

/** Importing, migrating, jumping in a replay and saving a move, each beside a baseline. See docs/performance.md. */
public final class StorageBenchmark {
    private static final int IMPORTED_ROUNDS = 42_000;
    private static final int MOVES = 300;

    private interface Timed {
        void run() throws Exception;
    }

    private StorageBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        Path scratch = Files.createTempDirectory("parlour-bench");
        try {
            importing(scratch);
            for (int each : List.of(5_000, 4)) {
                migrating(scratch.resolve("in " + each), each);
            }
            for (int balls : List.of(1, 5)) {
                jumping(balls);
            }
            moving(scratch);
        } finally {
            Folders.delete(scratch);
        }
    }

    private static void importing(Path scratch) throws Exception {
        Tape tape = new Tape();
        var match = tape.start(Plans.rps("Ana", OpponentKind.RANDOM, RpsSetup.ENDLESS, 1));
        Duel duel = new Duel(match);
        Rng person = new Rng(1);
        for (int round = 0; round < IMPORTED_ROUNDS; round++) {
            duel.play(person.pick(Throw.ALL));
        }
        Path file = scratch.resolve("long.parlour");
        new JsonMatchFiles(new DataFolder(scratch), Games.CATALOGUE).write(tape.saved(match.header()), file);
        List<Double> verifying = new ArrayList<>();
        List<Double> importing = new ArrayList<>();
        List<Double> packaged = new ArrayList<>();
        for (int turn = 0; turn < 5; turn++) {
            Path home = scratch.resolve("import " + turn);
            verifying.add(millis(() -> command(home, "match", "verify", file.toString())));
            importing.add(millis(() -> command(home, "match", "import", file.toString())));
            packaged.add(millis(() -> run(List.of(
                    Build.all().get(0).launcher(),
                    "--data-dir",
                    home + " packaged",
                    "match",
                    "import",
                    file.toString()))));
        }
        double baseline = Samples.percentile(verifying, 50);
        print("import of 42,000 rounds, packaged", Samples.percentile(packaged, 50), "verifying it", baseline);
        print("the same on a default JVM", Samples.percentile(importing, 50), "verifying it", baseline);
    }

    private static void migrating(Path home, int each) throws Exception {
        MadeUpHistory.fillFormatOne(home, 1_000_000, each);
        double copying = millis(() -> {
            try (Sql sql = Sql.open(home.resolve("history.db"), 0)) {
                sql.update("VACUUM INTO ?", home.resolve("copy.db").toString());
            }
        });
        double migrating = millis(() -> command(home, "history", "--game", "texty"));
        print("migration of a million rounds in " + each + "s", migrating, "SQLite copying the file", copying);
    }

    private static void jumping(int balls) throws Exception {
        Tape tape = new Tape();
        PongSetup setup =
                new PongSetup(Mode.ARCADE, balls, balls > 1, PongSetup.ENDLESS, Mode.ARCADE.tuning(), false, 0, 0);
        var match = tape.start(Plans.pong(Lineup.of(Level.HARD.player(), Level.HARD.player()), setup, 1));
        MatchRunner<?, ?, ?> runner = new MatchRunner<>(match);
        int hour = 3_600 * Field.TICKS_PER_SECOND;
        for (int tick = 0; tick < hour; tick++) {
            runner.step();
        }
        match.close();
        Replay<?, ?, ?> replay = new Replay<>(tape.saved(match.header()));
        Rng rng = new Rng(1);
        List<Double> jumps = new ArrayList<>();
        for (int jump = 0; jump < 200; jump++) {
            jumps.add(millis(() -> replay.seek(rng.between(0, hour))));
        }
        replay.seek(0);
        print(
                "slowest jump in an hour, " + balls + " ball(s)",
                Collections.max(jumps),
                "playing it through",
                millis(() -> replay.advance(hour)));
    }

    private static void moving(Path scratch) throws Exception {
        Pack usual = Packs.builtIn();
        List<Riddle> riddles = IntStream.range(0, 55_000)
                .mapToObj(i -> new Riddle("What follows " + i + "?", List.of("" + (i + 1)), List.of()))
                .toList();
        Pack large = new Pack(usual.monsters(), usual.items(), riddles, usual.rooms(), usual.sprites());
        // The first turn only warms the code.
        move(scratch.resolve("warm"), usual);
        print(
                "a saved move with 55,000 riddles",
                move(scratch.resolve("large"), large),
                "with the built-in pack",
                move(scratch.resolve("usual"), usual));
    }

    private static double move(Path home, Pack pack) throws Exception {
        try (Stored stored = new Stored(home);
                var match = stored.matches.start(Plans.texty(TextySetup.generate(Difficulty.NORMAL, 5, pack, 1), 1))) {
            Conversation conversation = new Conversation(match, Words.shared(), line -> {});
            List<Double> times = new ArrayList<>();
            for (int i = 0; i < MOVES; i++) {
                String line = "mark " + i;
                times.add(millis(() -> conversation.type(line)));
            }
            if (stored.store.find(match.header().id()).orElseThrow().standing().steps() != MOVES) {
                throw new IllegalStateException("The moves were not stored");
            }
            return Samples.percentile(times, 50);
        }
    }

    /** In a new JVM with a 128 MB heap. */
    private static void command(Path home, String... arguments) throws Exception {
        List<String> command = FreshJvm.byDefault();
        command.addAll(List.of("-Xmx128m", Main.class.getName(), "--data-dir", home.toString()));
        command.addAll(List.of(arguments));
        run(command);
    }

    private static void run(List<String> command) throws Exception {
        Run run = Run.of(new ProcessBuilder(command));
        if (run.exit() != 0) {
            throw new IllegalStateException(run.err());
        }
    }

    private static double millis(Timed work) throws Exception {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    private static void print(String what, double millis, String baseline, double baselineMillis) {
        System.out.printf(Locale.ROOT, "%-42s %,10.2f ms   %-26s %,10.2f ms%n", what, millis, baseline, baselineMillis);
    }
}
