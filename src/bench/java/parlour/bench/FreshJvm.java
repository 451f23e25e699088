package parlour.bench;

import java.util.ArrayList;
import java.util.List;
import parlour.app.Run;

/** Command lines for a new JVM on the benchmarks' class path, with software drawing. */
public final class FreshJvm {
    private FreshJvm() {}

    /** For a baseline. */
    public static List<String> byDefault() {
        return new ArrayList<>(List.of(Run.JAVA, "-Dprism.order=sw", "-cp", System.getProperty("java.class.path")));
    }

    /** With the options that pom.xml gives {@code mvn javafx:run}. */
    public static List<String> asPlayed() {
        List<String> command = byDefault();
        command.addAll(List.of(
                "-XX:TieredStopAtLevel=1",
                "-Xmn8m",
                "-XX:+UseSerialGC",
                "-Xms64m",
                "-XX:MinHeapFreeRatio=25",
                "-XX:MaxHeapFreeRatio=40",
                "-XX:MetaspaceSize=128m"));
        return command;
    }
}
