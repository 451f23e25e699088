package parlour.dist;

import java.util.stream.Stream;

/** What differs between the systems that build the app, each for itself. */
enum Host {
    LINUX("parlour", "lib/app", "parlour.png", "lib", "Linux"),
    WINDOWS("parlour", "app", "parlour.ico", "bin/javafx", "Windows"),
    MAC("parlour.app/Contents", "app", "parlour.icns", "lib", "Mac");

    static final Host THIS = Stream.of(values())
            .filter(host -> System.getProperty("os.name").startsWith(host.osName))
            .findFirst()
            .orElseThrow(() -> new IllegalStateException("The app is built on Linux, Windows or macOS"));

    /** Where jpackage puts the app's files. */
    final String app;

    /** Where, under that, it puts its input. */
    final String input;

    final String icon;

    /** Where in a runtime JavaFX looks for its native libraries. Some of its DLLs share a name with the JDK's own. */
    final String natives;

    final String osName;

    Host(String app, String input, String icon, String natives, String osName) {
        this.app = app;
        this.input = input;
        this.icon = icon;
        this.natives = natives;
        this.osName = osName;
    }
}
