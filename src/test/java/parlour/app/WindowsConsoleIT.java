package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.app.InAWindowsConsole.KEYBOARD;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import parlour.storage.WithStorage;

@EnabledOnOs(OS.WINDOWS)
class WindowsConsoleIT extends WithStorage {
    @TempDir
    Path scratch;

    @Test
    void theConsoleShowsAnyLetterAndAPipeGetsUtf8() throws Exception {
        stored.dice("Игорь", "Zoë", 1, 1, 1);

        assertThat(shown(KEYBOARD, "", "history")).contains("Игорь", "Zoë");
        assertThat(Run.of(Run.process(home, "history")).out()).contains("Игорь", "Zoë");
    }

    @Test
    void textyReadsAnyLetterAsTyped() throws Exception {
        String shown = shown(KEYBOARD, "солнце!!\rquit\r", "texty", "--seed", "1");

        assertThat(shown).contains("> солнце!!", "does not know the word “солнце”", "Result: saved");
    }

    @Test
    void withItsInputFromAFileTheConsoleShowsTheLettersOfItsCodePage() throws Exception {
        stored.dice("José", "Ben", 1, 1, 1);

        assertThat(shown(Files.createFile(scratch.resolve("moves.txt")).toString(), "", "history"))
                .contains("José");
    }

    private String shown(String input, String typed, String... command) throws IOException {
        String[] arguments = Stream.concat(Stream.of(input), Stream.of(command)).toArray(String[]::new);
        try (Child child = Child.of(scratch, InAWindowsConsole.class, home, arguments)) {
            child.type(typed);
            Run run = child.finish();
            assertThat(run)
                    .extracting(Run::exit, Run::err)
                    .as(run.out().strip())
                    .containsExactly(0, "");
            return run.out();
        }
    }
}
