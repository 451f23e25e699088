package parlour.dist;

import java.util.stream.Stream;

/** What differs between the systems that build the app, each for itself. */
enum Host {
    LINUX("parlour", "parlour.png", "lib", "Linux"),
    WINDOWS("parlour", "parlour.ico", "bin", "Windows"),
    MAC("parlour.app/Contents", "parlour.icns", "lib", "Mac");

    static final Host THIS = Stream.of(values())
            .filter(host -> System.getProperty("os.name").startsWith(host.osName))
            .findFirst()
            .orElseThrow(() -> new IllegalStateException("The app is built on Linux, Windows or macOS"));

    /** Where jpackage puts the app's files. */
    final String app;

    final String icon;

    /** Where a runtime keeps native libraries. */
    final String natives;

    final String osName;

    Host(String app, String icon, String natives, String osName) {
        this.app = app;
        this.icon = icon;
        this.natives = natives;
        this.osName = osName;
    }
}
