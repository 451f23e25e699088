package parlour.dist;

import java.util.stream.Stream;

/** What differs between the systems that build the app, each for itself. */
enum Host {
    LINUX("parlour", "lib/app", "parlour.png", "lib", "lib", "Linux"),
    WINDOWS("parlour", "app", "parlour.ico", "bin", "bin/javafx", "Windows"),
    MAC("parlour.app/Contents", "app", "parlour.icns", "lib", "lib", "Mac");

    static final Host THIS = Stream.of(values())
            .filter(host -> System.getProperty("os.name").startsWith(host.osName))
            .findFirst()
            .orElseThrow(() -> new IllegalStateException("The app is built on Linux, Windows or macOS"));

    /** Where jpackage puts the app's files. */
    final String app;

    /** Where, under that, it puts its input. */
    final String input;

    final String icon;

    /** Where a runtime keeps its native libraries. */
    final String javaNatives;

    /** Where in a runtime JavaFX looks for its native libraries. Some of its DLLs share a name with the JDK's own. */
    final String javaFxNatives;

    final String osName;

    Host(String app, String input, String icon, String javaNatives, String javaFxNatives, String osName) {
        this.app = app;
        this.input = input;
        this.icon = icon;
        this.javaNatives = javaNatives;
        this.javaFxNatives = javaFxNatives;
        this.osName = osName;
    }
}
