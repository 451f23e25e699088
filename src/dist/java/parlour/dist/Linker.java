package parlour.dist;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Links Parlour, its libraries and the parts of Java that they need into one runtime. */
final class Linker {
    /** SQLite's and JavaFX's native libraries. */
    private static final String COPIED_OUT =
            "regex:/org.xerial.sqlitejdbc/org/sqlite/native/.*,regex:/javafx.graphics/[^/]+[.](so|dll|dylib)";

    private Linker() {}

    static void link(Path classes, Libraries libraries, Path runtime) throws IOException {
        Path icu = libraries.icuAsModule(runtime.resolveSibling("icu"));
        String modules = Stream.concat(Stream.of(classes, icu), libraries.modules().stream())
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        Tools.jdk(
                "jlink",
                List.of(
                        "--module-path",
                        modules,
                        // Nothing requires these two, but dates and numbers follow the locale, and files may be in any
                        // encoding.
                        "--add-modules",
                        "parlour,jdk.localedata,jdk.charsets",
                        "--add-options",
                        " " + String.join(" ", options()),
                        "--exclude-resources",
                        COPIED_OUT,
                        "--no-header-files",
                        "--no-man-pages",
                        "--output",
                        runtime.toString()));
        libraries.copyJavaFxNatives(runtime.resolve(Host.THIS.javaFxNatives));
        libraries.copySqliteNative(runtime.resolve(Host.THIS.javaNatives));
        libraries.copySdlNatives(runtime.resolve(Host.THIS.javaNatives));
    }

    /** Built into the runtime, so that every launcher has them. A small game gains nothing from a server's JVM. */
    private static List<String> options() {
        List<String> options = new ArrayList<>(List.of(
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                // On two cores, a second compiler thread would take the window's.
                "-XX:CICompilerCount=1",
                "-Xms40m",
                "-Xmn4m",
                "-XX:MinHeapFreeRatio=25",
                "-XX:MaxHeapFreeRatio=40"));

        if (Runtime.version().feature() >= 24) {
            options.addAll(List.of(
                    "--enable-native-access=javafx.graphics,org.jline.nativ,org.jline.terminal.jni,org.lwjgl,org.xerial.sqlitejdbc",
                    "--sun-misc-unsafe-memory-access=allow"));
        }
        return options;
    }
}
