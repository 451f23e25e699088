package parlour.ui.shell;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import parlour.ui.controls.Fonts;
import parlour.ui.settings.Theme;

/** The window's typeface and stylesheets: AtlantaFX's theme, with Parlour's own over it. */
final class Styles {
    /** The first holds the theme's colours. */
    private static final List<String> SHEETS = List.of("dark.css", "base.css", "controls.css", "screens.css");

    private Styles() {}

    /** On any thread, but before any text is laid out. */
    static List<Font> loadFonts() {
        return Stream.of("Regular", "Bold", "Black")
                .map(weight -> Fonts.load(Styles.class, "fonts/Lato-" + weight + ".ttf"))
                .toList();
    }

    static void apply(Scene scene, ObservableValue<Theme> theme) {

        SHEETS.forEach(sheet -> scene.getStylesheets().add(address(sheet)));
        ObservableValue<Boolean> systemIsDark =
                Platform.getPreferences().colorSchemeProperty().map(ColorScheme.DARK::equals);
        theme.flatMap(chosen -> systemIsDark.map(chosen::isDark)).subscribe(dark -> useTheme(scene, dark));
    }

    private static void useTheme(Scene scene, boolean dark) {
        Application.setUserAgentStylesheet((dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
        scene.getStylesheets().set(0, address(dark ? "dark.css" : "light.css"));
        // The stylesheets' -page, for the moments before the root has been drawn at the window's size.
        scene.setFill(Color.web(dark ? "#1b1816" : "#f6f0e6"));
    }

    private static String address(String name) {
        return Objects.requireNonNull(Styles.class.getResource(name), name).toExternalForm();
    }
}
