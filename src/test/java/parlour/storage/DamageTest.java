package parlour.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.SQLiteErrorCode;
import parlour.app.Run;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.pack.Packs;
import parlour.match.Plans;
import parlour.match.StoreException;
import parlour.storage.database.Database;
import parlour.storage.schema.Schema;
import parlour.storage.tables.Sql;

class DamageTest extends WithStorage {
    private static final int PAGE = 4_096;

    @Test
    void eachDamagedDatabaseIsKeptUnderItsOwnNameAndThePlayerIsToldWhere() throws IOException {
        for (String junk : List.of("first junk", "second junk")) {
            Files.writeString(stored.folder.database(), junk.repeat(100));
            Run run = Run.of(home, "", "dice", "--rounds", "3");

            assertThat(run.exit()).isZero();
            assertThat(files("history-damaged-.*db"))
                    .filteredOn(file -> run.err().contains(file.toString()))
                    .singleElement()
                    .satisfies(file -> assertThat(file).hasContent(junk.repeat(100)));
            assertThat(Run.of(home, "", "history").lines()).hasSize(4);
        }
        assertThat(files("history-damaged-.*db")).hasSize(2);
    }

    @Test
    void anotherProgramsDatabaseIsSetAsideAsItWas() throws IOException {
        stored.sql("CREATE TABLE recipes (name)");
        byte[] before = Files.readAllBytes(stored.folder.database());

        stored.dice("Ana", "Ben", 2, 2, 1);
        assertThat(stored.rounds()).hasSize(2);
        assertThat(files("history-damaged-.*db").get(0)).hasBinaryContent(before);
    }

    @Test
    void damageFoundAfterOpeningCostsOnlyTheMatchesOnTheBadPage() throws IOException {
        for (int match = 0; match < 10; match++) {
            stored.dice("Ana", "Ben", 60, 60, match);
        }
        long leaf = Long.parseLong(
                stored.sql("SELECT pageno FROM dbstat WHERE name = 'rounds' AND pagetype = 'leaf' LIMIT 1 OFFSET 5"));
        stored.close();
        try (RandomAccessFile file =
                new RandomAccessFile(stored.folder.database().toFile(), "rw")) {
            file.seek((leaf - 1) * PAGE);
            file.write(new byte[PAGE]);
        }
        byte[] before = Files.readAllBytes(stored.folder.database());
        stored = new Stored(home);

        assertThat(stored.rounds().size()).isIn(8 * 60, 9 * 60);
        assertThat(stored.news).singleElement().asString().contains("matches were rescued");
        assertThat(files("history-damaged-.*db").get(0)).hasBinaryContent(before);
        assertThat(stored.people()).containsExactlyInAnyOrder("Ana", "Ben");
        assertThat(stored.sql("PRAGMA integrity_check")).isEqualTo("ok");
    }

    /** As in the window, which saves on one connection and reads the history on another. */
    @Test
    void damageIsSetAsideWhileAnotherConnectionIsOpen() throws IOException {
        stored.dice("Ana", "Ben", 5, 5, 1);
        assertThat(stored.rounds()).hasSize(5);

        try (Database finder = new Database(stored.folder)) {
            assertThat(finder.read(meetingDamage(() -> {}))).isEqualTo(5);
        }
        stored.dice("Ana", "Ben", 2, 2, 1);

        assertThat(stored.rounds()).hasSize(7);
        assertThat(stored.troubles).isEmpty();
        assertThat(files("history-damaged-.*db")).hasSize(1);
    }

    @Test
    void damageThatTwoConnectionsMeetAtOnceIsSetAsideOnce() throws IOException {
        stored.dice("Ana", "Ben", 5, 5, 1);
        Phaser both = new Phaser(2);
        Supplier<Long> reading = () -> {
            try (Database finder = new Database(stored.folder)) {
                return finder.read(meetingDamage(both::arriveAndAwaitAdvance));
            }
        };

        CompletableFuture<Long> other = CompletableFuture.supplyAsync(reading);
        assertThat(List.of(reading.get(), other.join())).containsOnly(5L);
        assertThat(files("history-damaged-.*db")).hasSize(1);
    }

    /** Counts the rounds, but on its first try fails as SQLite does on a damaged page. */
    private static Sql.Work<Long> meetingDamage(Runnable justBefore) {
        AtomicBoolean met = new AtomicBoolean();
        return sql -> {
            if (!met.getAndSet(true)) {
                justBefore.run();
                throw new SQLException("malformed", null, SQLiteErrorCode.SQLITE_CORRUPT.code);
            }
            return sql.number("SELECT count(*) FROM rounds");
        };
    }

    @Test
    void aMigrationBacksUpFirstAndKeepsEveryRow() throws IOException {
        stored.dice("Ana", "Ben", 5, 5, 1);
        List<String> before = stored.dump();

        try (Database next =
                new Database(stored.folder, NextVersion.schema("ALTER TABLE rounds ADD note DEFAULT 'new'"))) {
            long noted = next.read(sql -> sql.number("SELECT count(*) FROM rounds WHERE note = 'new'"));
            assertThat(noted).isEqualTo(5);
        }
        assertThat(stored.sql("PRAGMA user_version")).isEqualTo(Integer.toString(Schema.CURRENT.version() + 1));
        Path restored = Files.createDirectory(home.resolve("restored"));
        Files.copy(files("history-format-.*db").get(0), restored.resolve("history.db"));
        try (Stored backup = new Stored(restored)) {
            assertThat(backup.dump()).isEqualTo(before);
        }

        // This connection was open all along, and is now the older version.
        stored.dice("Ana", "Ben", 1, 1, 1);
        assertThat(stored.troubles).singleElement().asString().contains("newer version");
        assertThat(stored.sql("SELECT count(*) FROM rounds")).isEqualTo("5");
    }

    @Test
    void aMigrationThatFailsChangesNothing() throws IOException {
        stored.dice("Ana", "Ben", 5, 5, 1);
        List<String> before = stored.dump();

        try (Database next =
                new Database(stored.folder, NextVersion.schema("DELETE FROM rounds; DROP TABLE nothing_"))) {
            assertThatThrownBy(() -> next.read(sql -> 0)).isInstanceOf(StoreException.class);
        }
        assertThat(stored.dump()).isEqualTo(before);
        assertThat(files("history-.*")).isEmpty();
    }

    private List<Path> files(String name) throws IOException {
        try (Stream<Path> files = Files.list(home)) {
            return files.filter(file -> file.getFileName().toString().matches(name))
                    .toList();
        }
    }

    @Test
    void aMatchFileMendsAMatchThatLostItsInputsOrItsPack(@TempDir Path elsewhere) {
        TextySetup setup = TextySetup.generate(Difficulty.EASY, 3, Packs.builtIn(), 1);
        String texty;
        try (var match = stored.matches.start(Plans.texty(setup, 1))) {
            match.play(Move.of(Move.Verb.HINT));
            texty = match.header().id();
        }
        List<String> ids = List.of(stored.dice("Ana", "Ben", 5, 5, 1), texty);
        ids.forEach(id -> stored.matches.export(id, elsewhere.resolve(id)).join());
        stored.sql("DELETE FROM inputs WHERE match = 2");
        stored.sql("DELETE FROM packs");

        for (String id : ids) {
            assertThat(stored.matches.importFile(elsewhere.resolve(id)).join().matchId())
                    .isEqualTo(id);
            assertThat(stored.matches.replay(id).join().length()).isPositive();
        }
        assertThat(stored.sql("SELECT count(*) FROM matches")).isEqualTo("2");
    }
}
