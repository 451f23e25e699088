package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.storage.Folders;

/** Under the C locale, where Java on Linux can name no file that has a letter beyond ASCII. */
@EnabledOnOs(OS.LINUX)
class PlainLocaleIT {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "parlour texty check Игры",
                "parlour --data-dir Игры",
                "PARLOUR_HOME=$PWD/Игры parlour history",
                "cd Игры && parlour --data-dir data history",
                "printf 'гусь,4,1,гусь' > Monsters.txt && echo axe,3,w > Items.txt && echo 'Who?,owl' > Riddles.txt && parlour texty check ."
            })
    void aPathThatCannotBeSpeltGetsOneLineWithTheRemedy(String commands) throws Exception {
        // The checkout itself may be on such a path, so its classes are copied out.
        List<String> classPath = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            Path target = Path.of(entry).toAbsolutePath();

            if (target.endsWith("classes")) {
                Folders.copy(target, scratch.resolve("classes"));
                classPath.add(scratch.resolve("classes").toString());
            } else if (entry.endsWith(".jar")) {
                classPath.add(entry);
            }
        }
        Path script = Files.writeString(
                scratch.resolve("run.sh"),
                "parlour() { \"$JAVA\" -XX:TieredStopAtLevel=1 parlour.Main \"$@\"; }\nmkdir Игры\n" + commands);
        ProcessBuilder shell = new ProcessBuilder("sh", script.toString()).directory(scratch.toFile());
        shell.environment()
                .putAll(Map.of(
                        "LC_ALL",
                        "C",
                        "JAVA",
                        Run.JAVA,
                        "CLASSPATH",
                        String.join(File.pathSeparator, classPath),
                        "PARLOUR_HOME",
                        scratch.resolve("home").toString()));

        Run run = Run.of(shell);
        assertThat(run.err()).hasLineCount(1).contains("cannot spell", "LC_ALL=C.UTF-8");
        assertThat(run.exit()).isPositive();
    }
}
