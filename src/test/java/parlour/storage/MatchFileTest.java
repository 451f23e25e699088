package parlour.storage;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.app.Run;
import parlour.games.dice.DiceRules;
import parlour.games.dice.engine.DiceInput;
import parlour.games.rps.Duel;
import parlour.games.rps.RpsRules;
import parlour.games.rps.engine.Throw;
import parlour.games.texty.pack.Packs;
import parlour.match.Capacity;
import parlour.match.Imported;
import parlour.storage.json.Json;

class MatchFileTest extends WithStorage {
    @TempDir
    Path elsewhere;

    private String id;
    private Path file;
    private String text;

    @BeforeEach
    void export() throws IOException {
        id = stored.dice("=Zoë", "李雷", 8, 6, Long.MIN_VALUE);
        file = home.resolve("match.parlour");
        assertThat(Run.of(home, "", "match", "export", id, file.toString())).isEqualTo(new Run(0, "", ""));
        text = Files.readString(file);
    }

    @Test
    void aMatchArrivesWholeOnAnotherMachineAndOnlyOnce() {
        assertThat(run("verify").out()).startsWith("OK: dice match " + id + ", 6 rounds");
        assertThat(elsewhere).isEmptyDirectory();
        assertThat(run("import").out()).startsWith("Imported");
        assertThat(run("import").out()).startsWith("Already");

        assertThat(Run.of(elsewhere, "", "history")).isEqualTo(Run.of(home, "", "history"));
        Run list = Run.of(elsewhere, "", "match", "list");
        assertThat(list).isEqualTo(Run.of(home, "", "match", "list"));
        assertThat(list.lines().get(0)).startsWith("match,game,");
        assertThat(list.lines().get(1))
                .startsWith(id + ",dice,")
                .contains(",6,'=Zoë,李雷,,")
                .endsWith(",unfinished");
        assertThat(Run.of(elsewhere, "", "dice", "--resume")).isEqualTo(Run.of(home, "", "dice", "--resume"));
    }

    @Test
    void lineEndsAndAByteOrderMarkDoNoHarm() throws IOException {
        String windows = text.replace("\n", "\r\n");
        for (byte[] bytes : List.of(
                ("\uFEFF" + windows).getBytes(UTF_8),
                text.replace('\n', '\r').getBytes(UTF_8),
                windows.getBytes(UTF_16))) {
            Files.write(file, bytes);
            assertThat(run("verify").exit()).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"parlour_match\": 2|\"parlour_match\": 3|newer version",
                "\"rules\": 1|\"rules\": 7|newer version",
                "\"game\": \"dice\"|\"game\": \"chess\"|does not have",
                "\"mode\": \"classic\"|\"mode\": \"poker\"|does not have",
                "parlour_match|something_else|not a Parlour match file",
                "\"seed\": \"-9|\"seed\": \"-8|“checksum” does not agree",
                "\"rounds\":8|\"rounds\":9|“checksum” does not agree",
                "李雷|Ben|“checksum” does not agree",
                "UNFINISHED|WON_BY_ONE|“checksum” does not agree",
                "6 ROLL|5 ROLL|round 6, where the inputs run out",
                "6 ROLL|7 ROLL|round 7",
                "6 ROLL|6 JUMP|round 1, where “inputs” has “JUMP”",
                "6 ROLL|0 ROLL|“inputs[0]” must be a count of 1 or more",
                "6 ROLL|8640001 ROLL|24 hours",
                "\"steps\": 6|\"steps\": 8640001|24 hours",
                "\"steps\": 6|\"steps\": 5|another position or result",
                "\"steps\": 6|\"steps\": \"six\"|“steps” must be a whole number",
                "\"round\":3|\"round\":4|diverges in round 3",
                "\"round\":3|\"round\":3.5|“rounds[2].round” must be a whole number",
                "\"round\":3|\"round\":99999999999|“rounds[2].round” is too large",
                "\"round\":3,|\"x\":3,|“rounds[2].round” is missing",
                "\"round\":3,\"at\":\"|\"round\":3,\"at\":\"x|“rounds[2].at” must be a time",
                "\"score\": {\"one\"|\"score\": {\"uno\"|“score.one” is missing",
                "UNFINISHED|FINISHED|“status” must be one of UNFINISHED, ABANDONED",
                "\"checksum\"|\"sum\"|“checksum” is missing",
                "\"inputs\": [|\"inputs\": 1, \"x\": [|“inputs” must be a list",
                "\"forfeit\": false|\"forfeit\": []|“forfeit” must be true or false",
                "\"seed\": \"|\"seed\": \"x|“seed” must be a whole number",
                "\"id\": \"|\"id\": \"=|“id” must be at most 64 letters",
                "\"started_at\": \"|\"started_at\": \"+99|“started_at” must be a time",
                "李雷|\\u001b[2J|“players[1].name” is not valid (A name cannot contain line breaks",
                "\"name\":\"李雷\"|\"x\":1|“players[1].name” is missing",
                "李雷|=zoë|“players” is not valid (Both players are called",
                "\"rounds\":8|\"rounds\":0|“setup” is not valid (The number of rounds",
                "\"rounds\":8|\"rounds\":[]|“setup.rounds” must be a whole number",
                "{\"rounds\":8}|{}|“setup.rounds” is missing",
                "\"rounds\":8|\"rounds\":8,\"dice\":2|“setup.dice” is not a field",
                "\"steps\": 6,|\"steps\": 6|line 16",
                "\"steps\": 6,|\"steps\": 6, \"steps\": 6,|line 15"
            })
    void anAlteredFileIsRefusedByItsCause(String before, String after, String cause) throws IOException {
        assertThat(text).contains(before);
        assertRefused(text.replace(before, after), cause);
    }

    @Test
    void absurdFilesAreRefused() throws IOException {
        assertRefused("", "is empty");
        assertRefused("match,game\n", "not a Parlour match file");
        assertRefused(text + text, "damaged");

        assertRefused("[".repeat(100_000), "nested too deeply");
        assertRefused(text.replace("\"setup\": ", "\"setup\": " + "{\"a\":".repeat(5_000)), "nested too deeply");
        assertRefused(text.replace("李雷", "x".repeat(200_000)), "more than any");
        assertRefused(
                text.replace("\"facts\":[", "\"facts\":[" + "{},".repeat(1_000)),
                "“rounds[0].facts” must be a list of at most 8");
        try (RandomAccessFile huge = new RandomAccessFile(file.toFile(), "rw")) {
            huge.setLength(Capacity.FILE_BYTES + 1);
        }
        assertThat(run("import").err()).contains("100 MB");
        Files.delete(file);
        assertThat(run("import").err()).contains("There is no file");
    }

    @Test
    void aFileCutAnywhereIsSaidToBeCutShort() throws IOException {
        byte[] whole = text.strip().getBytes(UTF_8);
        for (int length = 1; length < whole.length; length++) {
            Files.write(file, Arrays.copyOf(whole, length));
            assertThatThrownBy(stored.matches.verify(file)::join, "at %d", length)
                    .hasMessageContaining("cut short");
        }
    }

    @Test
    void aLaterExportExtendsTheMatchAndAnEarlierOneTakesNothingAway() {
        run("import");
        try (var match = stored.matches.resume(id).join().as(DiceRules.class)) {
            match.play(DiceInput.ROLL);
        }
        Path later = home.resolve("later");
        stored.matches.export(id, later).join();

        try (Stored other = new Stored(elsewhere)) {
            assertThat(other.matches.importFile(later).join()).isEqualTo(new Imported(id, "dice", true));
            assertThat(other.matches.importFile(file).join().added()).isFalse();
            assertThat(other.rounds()).hasSize(7);
        }
    }

    @Test
    void aMatchContinuedDifferentlyInTwoPlacesIsKeptBothWays() {
        String duel = stored.rps("Ana", 2, 1);
        stored.matches.export(duel, file).join();
        try (Stored other = new Stored(elsewhere)) {
            other.matches.importFile(file).join();
            playOn(other, duel, Throw.CLOTH);
            playOn(stored, duel, Throw.SCISSOR);
            stored.matches.export(duel, file).join();

            Imported branch = other.matches.importFile(file).join();
            assertThat(branch.matchId()).isNotEqualTo(duel);
            assertThat(other.matches.importFile(file).join()).isEqualTo(new Imported(branch.matchId(), "rps", false));
            assertThat(other.rounds()).hasSize(6);
        }
    }

    @Test
    void endedAndAbandonedMatchesImport() {
        Run.of(home, "0\n1\nend\n", "rps");
        stored.matches.abandon(id).join();
        for (String line : Run.of(home, "", "match", "list").lines().subList(1, 3)) {
            stored.matches.export(line.substring(0, line.indexOf(',')), file).join();
            run("import");
        }
        assertThat(Run.of(elsewhere, "", "match", "list").out())
                .isEqualTo(Run.of(home, "", "match", "list").out())
                .contains(",abandoned", ",finished");
    }

    @Test
    void theOrderOfFieldsMakesNoDifference() throws IOException {
        stored.matches
                .export(stored.texty("Ana", Packs.builtIn(), 1, "take all"), file)
                .join();
        Object fields = Json.MAPPER.readValue(file.toFile(), Object.class);

        Json.MAPPER
                .writer(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS, SerializationFeature.INDENT_OUTPUT)
                .writeValue(file.toFile(), fields);

        assertThat(run("verify").out()).startsWith("OK: texty");
    }

    @Test
    void anotherOpponentOrSeedIsRefusedThoughTheRoundsWouldFollow() throws IOException {
        stored.matches.export(stored.rps("Ana", 3, 5), file).join();
        String sound = Files.readString(file);

        assertRefused(sound.replace("RANDOM", "ORACLE"), "“checksum” does not agree");
        assertRefused(sound.replace("Random", "Oracle"), "“checksum” does not agree");
        assertRefused(sound.replace("\"seed\": \"5\"", "\"seed\": \"6\""), "“checksum” does not agree");
    }

    @Test
    void aMazeMustBeTheOneThatItsSeedAndDifficultyGiveInEitherFormat() throws IOException {
        stored.matches
                .export(stored.texty("Ana", Packs.builtIn(), 1, "take all"), file)
                .join();

        for (String sound :
                List.of(Files.readString(file), Files.readString(FormatOneIT.FIXTURES.resolve("texty.parlour")))) {
            assertRefused(sound.replace("NORMAL", "HARD"), "“setup.maze” is not the maze");
            assertRefused(sound.replace("\"seed\": \"1\"", "\"seed\": \"2\""), "“setup.maze” is not the maze");
        }
    }

    @Test
    void aSeedKeepsTheTextThatItWasMadeFrom() {
        Run.of(home, "", "dice", "--rounds", "1", "--seed", " tea ");
        String played = stored.list().get(1).id();
        stored.matches.export(played, file).join();

        try (Stored other = new Stored(elsewhere)) {
            other.matches.importFile(file).join();
            assertThat(other.store.load(played).header().plan().seedText()).isEqualTo("tea");
        }
        assertThat(stored.store.load(id).header().plan().seedText()).isEmpty();
    }

    private static void playOn(Stored place, String duel, Throw shape) {
        try (var match = place.matches.resume(duel).join().as(RpsRules.class)) {
            new Duel(match).play(shape);
        }
    }

    private void assertRefused(String content, String cause) throws IOException {
        Files.writeString(file, content);
        Run run = run("import");
        assertThat(run.err()).hasLineCount(1).contains(file.toString(), cause);
        assertThat(run.exit()).isOne();
        assertThat(elsewhere).isEmptyDirectory();
    }

    private Run run(String command) {
        return Run.of(elsewhere, "", "match", command, file.toString());
    }
}
