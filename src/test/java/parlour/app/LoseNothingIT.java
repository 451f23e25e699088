package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import parlour.core.Rng;
import parlour.games.pong.engine.Field;
import parlour.history.PlayedMatch;
import parlour.match.Standing;
import parlour.storage.Stored;
import parlour.storage.WithStorage;
import parlour.storage.tables.Sql;

/** Real processes on one real database. */
class LoseNothingIT extends WithStorage {
    private static final Path PRLIMIT = Path.of("/usr/bin/prlimit");

    @TempDir
    Path scratch;

    /** The three games run at once, in a folder that starts empty, and each start resumes what the last kill left. */
    @Test
    void fiftyKillsAtRandomMomentsLoseNothing() throws Exception {
        ExecutorService lanes = Executors.newCachedThreadPool();
        try {
            List<Callable<Object>> games =
                    List.of(lane(() -> killDice(22)), lane(() -> killRps(22)), lane(() -> killWindow(6)));
            for (Future<Object> lane : lanes.invokeAll(games)) {
                lane.get();
            }
        } finally {
            lanes.shutdown();
        }
        assertThat(stored.sql("PRAGMA integrity_check")).isEqualTo("ok");
        assertThat(home).isDirectoryNotContaining("glob:**damaged*");
        assertThat(stored.list())
                .filteredOn(match -> match.game().equals("dice"))
                .hasSize(11);
    }

    @Test
    void simultaneousFirstStartsAllKeepTheirRoundsAndOneMatchIsPlayedInOnePlace() throws Exception {
        List<Child> children = new ArrayList<>();
        try {
            for (int i = 0; i < 4; i++) {
                children.add(Child.terminal(scratch, home, "dice"));
            }
            // All four are at their prompt, with the folder untouched, before any is answered.
            for (Child child : children) {
                child.await("Enter the number", 1);
            }
            for (Child child : children) {
                child.type("100\n");
            }
            for (Child child : children) {
                assertThat(child.finish()).extracting(Run::exit, Run::err).containsExactly(0, "");
            }
        } finally {
            children.forEach(Child::close);
        }
        assertThat(stored.rounds()).hasSize(400);

        try (Child first = playing(3)) {
            assertThat(Run.of(home, "0\n", "rps", "--resume").err()).contains("another window or terminal");
            first.kill();
        }
        assertThat(Run.of(home, "0\n", "rps", "--resume").exit()).isZero();
        assertThat(stored.rounds()).hasSize(404);
    }

    /** To SQLite, a limit on the size of files is a disk on which every write fails. */
    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It cannot limit the size of a process's files")
    void onAFullDiskPlayGoesOnIsToldOnceAndCatchesUp() throws Exception {
        assumeTrue(Files.isExecutable(PRLIMIT));
        try (Child child = playing(3)) {
            limitFiles(child, "1");
            throwStones(child, 20);
            assertThat(stored.rounds()).hasSize(3);

            limitFiles(child, "unlimited");
            throwStones(child, 1);
            assertThat(stored.rounds()).hasSize(24);

            limitFiles(child, "1");
            throwStones(child, 1);
            limitFiles(child, "unlimited");
            Run run = child.finish();
            assertThat(run.err().lines())
                    .satisfiesExactly(
                            line -> assertThat(line).contains("not being saved", home.toString()),
                            line -> assertThat(line).contains("works again"));
            assertThat(run.exit()).isZero();
        }
        assertThat(stored.rounds()).hasSize(25);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no signal that lets a process tidy up")
    void afterALongLockAnInterruptStoresWhatWaitsOrSaysThatItCannot() throws Exception {
        try (Child flushed = playing(3);
                Child refused = playing(3);
                Sql other = Sql.open(stored.folder.database(), 0)) {
            other.script("BEGIN IMMEDIATE");
            refused.type("1\n1\n");
            throwStones(flushed, 3);
            refused.await("Your throw", 2);
            assertThat(refused.interrupt().err()).contains("not being saved", "2 rounds could not be saved");

            other.script("COMMIT");
            assertThat(flushed.interrupt().err()).contains("not being saved", "nothing was lost");
        }
        assertThat(stored.list()).map(PlayedMatch::rounds).containsExactly(6, 3);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It cannot move an open file")
    void aMatchInPlayOutlivesDamageThatAnotherProcessFinds() throws Exception {
        stored.dice("Ana", "Ben", 5, 5, 1);
        stored.close();
        stored = new Stored(home);
        try (Child child = playing(3)) {
            stored.sql("PRAGMA wal_checkpoint(TRUNCATE)");
            Files.writeString(stored.folder.database(), "not a database ".repeat(1_000));
            Run finder = Run.of(Run.process(home, "dice", "--rounds", "2"));
            assertThat(finder.err()).hasLineCount(1).contains("history-damaged-");
            assertThat(finder.exit()).isZero();

            throwStones(child, 2);
            assertThat(child.finish().exit()).isZero();
        }
        assertThat(stored.rounds()).hasSize(2 + 5);
        assertThat(Run.of(home, "", "rps", "--resume").exit()).isZero();
    }

    private void killDice(int kills) throws IOException {
        Rng rng = new Rng(1);
        for (int kill = 0; kill < kills; kill++) {
            String[] start =
                    kill % 2 == 0 ? new String[] {"dice", "--rounds", "10000"} : new String[] {"dice", "--resume"};
            try (Child child = Child.terminal(scratch, home, start)) {
                child.await("ROUND", 1 + rng.below(100));
                List<String> printed = killSoon(child, rng, 3).linesStarting("ROUND ");
                assertThat(survivor("dice").rounds())
                        .isGreaterThanOrEqualTo(Integer.parseInt(last(printed).substring("ROUND ".length())));
            }
        }
    }

    private void killRps(int kills) throws IOException {
        Rng rng = new Rng(2);
        int before = 0;
        for (int kill = 0; kill < kills; kill++) {
            try (Child child = Child.terminal(scratch, home, "rps", kill == 0 ? "--seed=1" : "--resume")) {
                child.type("1\n".repeat(500));
                child.await("Result:", 1 + rng.below(50));
                int printed = killSoon(child, rng, 3).linesStarting("Result:").size();
                int now = survivor("rps").rounds();
                assertThat(now - before).isBetween(printed, printed + 1);
                before = now;
            }
        }
    }

    private void killWindow(int kills) throws IOException {
        Rng rng = new Rng(3);
        for (int kill = 0; kill < kills; kill++) {
            try (Child child = Child.window(scratch, home)) {
                long now = ticks(child.await("at ", 1));
                for (long until = now + 50 + rng.below(150); now < until; ) {
                    now = ticks(child.await("at ", 1));
                }
                String seen = last(child.kill().linesStarting("at "));
                Standing kept = survivor("pong");
                assertThat(kept.steps()).isGreaterThanOrEqualTo(ticks(seen) - Field.TICKS_PER_SECOND);
                assertThat(kept.rounds()).isGreaterThanOrEqualTo(Integer.parseInt(seen.split(" ")[2]));
            }
        }
    }

    private interface Kills {
        void run() throws IOException;
    }

    private static Callable<Object> lane(Kills kills) {
        return () -> {
            kills.run();
            return kills;
        };
    }

    private static Run killSoon(Child child, Rng rng, int millis) {
        LockSupport.parkNanos(rng.below(millis * 1_000_000));
        Run run = child.kill();
        assertThat(run.err()).isEmpty();
        return run;
    }

    /** Where the game's latest match resumes, which replays it and compares every round. */
    private Standing survivor(String id) {

        try (Stored after = new Stored(home);
                var match = after.matches.resumeLatest(id).join()) {
            return match.standing();
        }
    }

    private Child playing(int rounds) throws IOException {
        Child child = Child.terminal(scratch, home, "rps");
        child.await("Your throw", 1);
        throwStones(child, rounds);
        return child;
    }

    private static void throwStones(Child child, int rounds) throws IOException {
        child.type("1\n".repeat(rounds));
        child.await("Your throw", rounds);
    }

    private static void limitFiles(Child child, String bytes) throws Exception {
        ProcessBuilder limit = new ProcessBuilder(PRLIMIT.toString(), "--pid=" + child.pid(), "--fsize=" + bytes + ":");
        assertThat(Run.of(limit).exit()).isZero();
    }

    private static long ticks(String line) {
        return Long.parseLong(line.split(" ")[1]);
    }

    private static String last(List<String> lines) {
        return lines.get(lines.size() - 1);
    }
}
