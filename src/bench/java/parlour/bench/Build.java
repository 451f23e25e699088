package parlour.bench;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The builds to measure in turn: this one, and then each checkout named in {@code BASELINES}, separated as in a class
 * path. Each must have been built with {@code mvn -Pdist package}.
 */
public record Build(String name, Path checkout) {
    private static final Build THIS = new Build("this build", Path.of(""));

    public static List<Build> all() {
        Stream<Build> others = Stream.of(Environment.text("BASELINES", "").split(File.pathSeparator))
                .filter(path -> !path.isBlank())
                .map(Path::of)
                .map(checkout -> new Build(checkout.getFileName().toString(), checkout));
        return Stream.concat(Stream.of(THIS), others).toList();
    }

    public String launcher() {
        return checkout.resolve("target/dist/parlour/bin/parlour").toString();
    }

    /** A JVM with the options of {@code mvn javafx:run} and no screen. A checkout's own classes come first. */
    public List<String> headlessJvm() {
        List<String> command = FreshJvm.asPlayed();
        if (!equals(THIS)) {
            int classPath = command.indexOf("-cp") + 1;
            command.set(
                    classPath,
                    String.join(
                            File.pathSeparator,
                            checkout.resolve("target/parlour.jar").toString(),
                            checkout.resolve("target/test-classes").toString(),
                            command.get(classPath)));
        }
        command.addAll(List.of("-Dglass.platform=Monocle", "-Dmonocle.platform=Headless"));
        return command;
    }
}
