package parlour.dist;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import javafx.stage.Stage;
import parlour.Main;
import parlour.tour.SampleHistory;

/**
 * Gives a runtime an archive of ready-parsed classes, which is most of why the app starts quickly. It holds only what
 * starting a game or a command loads, because all of it stays in memory.
 */
final class SharedClasses {
    /** What a real window loads and a headless one does not. */
    private static final Pattern WINDOWING = Pattern.compile(
            "com/sun/(glass/(ui|utils)(/gtk|/win|/mac|/delegate)?|prism/(es2|d3d|ps|impl/ps)|javafx/tk/quantum)/[^/]+\\.class");

    private SharedClasses() {}

    static void archive(Path runtime, Path work) throws Exception {
        String home = work.resolve("training").toString();
        SampleHistory.play(Path.of(home), 2);
        Set<String> lines = new LinkedHashSet<>();
        lines.addAll(loadedBy(work, Main.class, "--data-dir", home, "dice", "--rounds", "3"));
        lines.addAll(loadedBy(work, Main.class, "--data-dir", home, "history"));
        lines.addAll(loadedBy(work, TrainingRun.class, home));
        lines.addAll(List.of(
                "parlour/app/WindowLauncher",
                "parlour/app/ParlourApplication",
                "com/sun/javafx/application/LauncherImpl"));
        try (JarFile graphics = new JarFile(new File(
                Stage.class.getProtectionDomain().getCodeSource().getLocation().toURI()))) {
            graphics.stream()
                    .map(JarEntry::getName)
                    .filter(WINDOWING.asMatchPredicate())
                    .forEach(name -> lines.add(name.replace(".class", "")));
        }
        // The JDK's own list has what it takes to start from modules.
        lines.addAll(read(runtime.resolve("lib/classlist")));

        Path list = Files.write(work.resolve("classes.txt"), lines);
        Tools.run(List.of(
                runtime.resolve("bin/java").toString(),
                "-Xshare:dump",
                "-XX:SharedClassListFile=" + list,
                "--add-modules",
                "parlour"));
    }

    private static List<String> loadedBy(Path work, Class<?> main, String... arguments) throws Exception {
        Path list = work.resolve("loaded.txt");
        Tools.java(List.of("-XX:DumpLoadedClassList=" + list), main, arguments);
        return read(list);
    }

    /** Newer JDKs number the classes, and numbers from several lists would clash. */
    private static List<String> read(Path list) throws IOException {
        return Files.readAllLines(list).stream()
                .filter(line -> !line.startsWith("#") && !line.contains(" source: "))
                .map(line -> line.replaceFirst(" id: \\d+$", ""))
                .toList();
    }
}
