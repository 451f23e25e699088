package parlour.ui.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.regex.Pattern;
import parlour.ui.settings.Theme;

/** Asks the desktop, through its own settings program, whether it is dark or light. */
final class SystemTheme {
    private SystemTheme() {}

    /** Waits for that program. Empty where the preference cannot be read. */
    static Optional<Theme> read() {
        return dark().map(dark -> dark ? Theme.DARK : Theme.LIGHT);
    }

    private static Optional<Boolean> dark() {
        String system = System.getProperty("os.name", "");
        if (system.startsWith("Windows")) {
            return run(
                            "reg",
                            "query",
                            "HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize",
                            "/v",
                            "AppsUseLightTheme")
                    .filter(text -> text.contains("0x"))
                    .map(text -> text.contains("0x0"));
        }
        if (system.startsWith("Mac")) {
            return run("defaults", "read", "-g", "AppleInterfaceStyle").map(text -> text.contains("Dark"));
        }
        if (System.getenv("XDG_CURRENT_DESKTOP") == null) {
            return Optional.empty();
        }
        return run("gsettings", "list-recursively", "org.gnome.desktop.interface")
                .filter(text -> text.contains("gtk-theme"))
                .map(text -> Pattern.compile("(?i) (color-scheme|gtk-theme) .*dark")
                        .matcher(text)
                        .find());
    }

    private static Optional<String> run(String... command) {
        try {
            Process process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try (InputStream output = process.getInputStream()) {
                return Optional.of(new String(output.readAllBytes(), UTF_8));
            }
        } catch (IOException notInstalled) {
            return Optional.empty();
        }
    }
}
