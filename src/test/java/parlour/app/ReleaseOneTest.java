package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TimeZone;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.storage.ReleaseOne;

/**
 * What release 1 printed, which scripts rely on. The transcripts are never regenerated. In them, {@code $} starts a
 * command, {@code <} its input, {@code |} its output and {@code !} its errors.
 */
class ReleaseOneTest {

    private final TimeZone usualZone = TimeZone.getDefault();

    @TempDir
    Path home;

    @BeforeEach
    void useUtc() {
        TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
    }

    @AfterEach
    void restoreZone() {
        TimeZone.setDefault(usualZone);
    }

    @ParameterizedTest
    @ValueSource(strings = {"dice", "rps", "rps-bot", "pong", "texty"})
    void seededCommandsPrintTheSame(String transcript) throws IOException {
        assertRepeats(
                transcript,
                text -> text.replaceAll("[0-9a-f]{8}-[0-9a-f-]{27}", "ID")
                        .replaceAll("\\d{4}-\\d\\d-\\d\\dT[\\d:.+]+", "TIME"));
    }

    @Test
    void itsMatchFilesPrintTheSame() throws IOException {
        assertRepeats("match-files", UnaryOperator.identity());
    }

    @ParameterizedTest
    @ValueSource(strings = {"stored", "stored-resumed"})
    void itsHistoryPrintsTheSame(String transcript) throws IOException {
        Files.copy(ReleaseOne.HISTORY, home.resolve("history.db"));

        assertRepeats(transcript, UnaryOperator.identity());
    }

    private void assertRepeats(String transcript, UnaryOperator<String> mask) throws IOException {
        String expected = Files.readString(ReleaseOne.SAMPLES.resolve("commands/" + transcript + ".txt"));
        for (String step : expected.split("\n\n")) {
            assertThat(withoutReasons(mask.apply(repeat(step.lines().toList()))))
                    .isEqualTo(withoutReasons(step.strip()));
        }
    }

    /** What {@code why} says, and Texty's advice on going back or after a word that it lacks, are prose and may be reworded. The expected throw may not change. */
    private static String withoutReasons(String transcript) {
        return transcript
                .replaceAll("(?s)(\\| It expected \\w+).*?(?=\\| Your throw)", "$1\n")
                .replaceAll(
                        "(?m)^\\| .*(first blow|take a turn here|now costs a blow|those that are|Try take all)\\.$",
                        "| ADVICE");
    }

    private String repeat(List<String> step) {
        List<String> typed = step.stream().filter(line -> line.startsWith("< ")).toList();
        Run run = Run.of(
                home,
                typed.stream().map(line -> line.substring(2) + "\n").collect(Collectors.joining()),
                step.get(0).substring(2).split(" "));
        return Stream.of(
                        Stream.of(step.get(0)),
                        typed.stream(),
                        run.out().lines().map(line -> "| " + line),
                        run.err().lines().map(line -> "! " + line),
                        Stream.of("exit " + run.exit()))
                .flatMap(lines -> lines)
                .map(String::stripTrailing)
                .collect(Collectors.joining("\n"));
    }
}
