package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.storage.WithStorage;

class FailedOutputIT extends WithStorage {
    @ParameterizedTest
    @EnabledOnOs(value = OS.LINUX, disabledReason = "Only it has /dev/full")
    @ValueSource(strings = {"history", "match list", "dice --rounds 2", "--help"})
    void aFailedWriteExitsOneAndSaysSo(String command) throws Exception {
        stored.dice("Ana", "Ben", 3, 3, 1);

        Run run = Run.of(Run.process(home, command.split(" ")).redirectOutput(new File("/dev/full")));

        assertThat(run.err()).hasLineCount(1).startsWith("The output could not be written: ");
        assertThat(run.exit()).isOne();
    }

    @Test
    void aClosedPipeStaysQuiet() throws Exception {
        stored.dice("Ana", "Ben", 3, 3, 1);
        Process process = Run.process(home, "history").start();

        process.getInputStream().close();

        assertThat(process.getErrorStream()).isEmpty();
        assertThat(process.waitFor()).isZero();
    }
}
