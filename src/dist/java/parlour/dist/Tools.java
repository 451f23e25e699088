package parlour.dist;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import parlour.app.Run;

/** Runs the programs that packaging needs. Each failure carries what the program said. */
final class Tools {
    private Tools() {}

    static void jdk(String tool, List<String> arguments) {
        StringWriter said = new StringWriter();
        PrintWriter out = new PrintWriter(said);
        ToolProvider found =
                ToolProvider.findFirst(tool).orElseThrow(() -> new IllegalStateException("This JDK has no " + tool));
        if (found.run(out, out, arguments.toArray(String[]::new)) != 0) {
            throw new IllegalStateException(tool + " failed: " + said);
        }
    }

    /** A class of this build in a JVM of its own, which needs no display. */
    static void java(List<String> options, Class<?> main, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(Run.java(
                "-Dglass.platform=Monocle",
                "-Dmonocle.platform=Headless",
                "-Dprism.order=sw",
                "-Djava.awt.headless=true",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(options);
        command.add(main.getName());
        command.addAll(List.of(arguments));
        run(command);
    }

    static String run(List<String> command) throws Exception {
        Run run = Run.of(new ProcessBuilder(command));
        if (run.exit() != 0) {
            throw new IllegalStateException(command.get(0) + " failed: " + run);
        }
        return run.out();
    }
}
