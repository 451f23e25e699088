package parlour.ui.shell;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;
import javafx.beans.value.ObservableValue;
import javafx.css.CssParser;
import javafx.css.Stylesheet;
import javafx.scene.Scene;

/** The window's stylesheets: AtlantaFX's theme, with Parlour's own over it. */
public final class Styles {
    /** The first holds the theme's colours. */
    private static final List<String> SHEETS = List.of("dark.css", "base.css", "controls.css", "screens.css");

    private Styles() {}

    /** Reads them for nothing but to have the parsers compiled. It needs no toolkit. */
    public static void warmUp() {
        try {
            for (String sheet : SHEETS) {
                new CssParser().parse(resource(sheet));
            }
            Stylesheet.loadBinary(PrimerDark.class.getResource("primer-dark.bss"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void dress(Scene scene, ObservableValue<Boolean> dark) {
        SHEETS.forEach(sheet -> scene.getStylesheets().add(resource(sheet).toExternalForm()));
        dark.subscribe(now -> useTheme(scene, now));
    }

    private static void useTheme(Scene scene, boolean dark) {
        Application.setUserAgentStylesheet((dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
        scene.getStylesheets().set(0, resource(dark ? "dark.css" : "light.css").toExternalForm());
    }

    private static URL resource(String name) {
        return Objects.requireNonNull(Styles.class.getResource(name), name);
    }
}
