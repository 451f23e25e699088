package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.storage.WithStorage;
import parlour.tour.DryRun;

/** The other tests run on the class path, which hides what a module forgets to require or open. */
class ModulePathIT extends WithStorage {
    private static final String MODULES =
            "(javafx-\\w+-[\\d.]+-.+|controlsfx-.+|atlantafx-.+|sqlite-jdbc-.+|jackson-.+|fastcsv-.+|icu4j-.+|picocli-.+|jspecify-.+|jline-.+|lwjgl-.+)\\.jar";

    @Test
    void everyScreenOpensOnTheModulePathWithoutAWarning() throws Exception {

        List<String> command = new ArrayList<>(Run.java(
                "--module-path",
                "target/classes" + File.pathSeparator + jars(MODULES),
                "--patch-module",
                "javafx.graphics=" + jars("openjfx-monocle-.+"),
                "--patch-module",
                "parlour=target/test-classes"));
        if (Runtime.version().feature() >= 24) {
            command.addAll(List.of(
                    "--enable-native-access=javafx.graphics,org.xerial.sqlitejdbc",
                    "--sun-misc-unsafe-memory-access=allow"));
        }
        command.addAll(List.of("--module", "parlour/" + DryRun.class.getName(), home.toString()));
        Run run = Run.of(new ProcessBuilder(command));

        assertThat(run.err()).isEmpty();
        assertThat(run.lines())
                .contains("home", "history", "pong-paused", "dice-end", "editor-sprites", "module parlour");
    }

    private static String jars(String name) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> Path.of(entry).getFileName().toString().matches(name))
                .collect(Collectors.joining(File.pathSeparator));
    }
}
