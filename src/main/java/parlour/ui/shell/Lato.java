package parlour.ui.shell;

import java.net.URL;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** The window's typeface. */
final class Lato {
    private Lato() {}

    /** Loads it and sets one line in it, which starts the text engine. Nothing else may set text until this is done. */
    static CompletableFuture<?> loadInBackground() {
        return CompletableFuture.runAsync(() -> {
            for (String weight : List.of("Regular", "Bold", "Black")) {
                URL file = Objects.requireNonNull(Lato.class.getResource("fonts/Lato-" + weight + ".ttf"));
                Text sample = new Text("Parlour");
                sample.setFont(Font.loadFont(file.toExternalForm(), 14));
                sample.prefWidth(-1);
            }
        });
    }
}
