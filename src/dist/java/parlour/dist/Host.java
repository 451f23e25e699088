package parlour.dist;

import parlour.system.OperatingSystem;

/** What differs between the systems that build the app, each for itself. */
enum Host {
    LINUX("parlour", "lib/app", "parlour.png", "lib", "lib"),
    WINDOWS("parlour", "app", "parlour.ico", "bin", "bin/javafx"),
    MAC("parlour.app/Contents", "app", "parlour.icns", "lib", "lib");

    static final Host THIS = valueOf(OperatingSystem.CURRENT.name());

    /** Where jpackage puts the app's files. */
    final String app;

    /** Where, under that, it puts its input. */
    final String input;

    final String icon;

    /** Where a runtime keeps its native libraries. */
    final String javaNatives;

    /** Where in a runtime JavaFX looks for its native libraries. Some of its DLLs share a name with the JDK's own. */
    final String javaFxNatives;

    Host(String app, String input, String icon, String javaNatives, String javaFxNatives) {
        this.app = app;
        this.input = input;
        this.icon = icon;
        this.javaNatives = javaNatives;
        this.javaFxNatives = javaFxNatives;
    }
}
