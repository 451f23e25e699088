package parlour.ui.controls;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import javafx.scene.text.Font;

/** Loads the bundled fonts. */
public final class Fonts {
    private Fonts() {}

    /** From a stream, because JavaFX cannot load a font from a URL that has a space or other escape in it. */
    public static Font load(Class<?> neighbour, String name) {
        try (InputStream in = Objects.requireNonNull(neighbour.getResourceAsStream(name), name)) {
            return Objects.requireNonNull(Font.loadFont(in, 14), name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
