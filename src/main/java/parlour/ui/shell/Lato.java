package parlour.ui.shell;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.scene.text.Text;
import parlour.ui.controls.Fonts;

/** The window's typeface. */
final class Lato {
    private Lato() {}

    /** Loads it and sets one line in it, which starts the text engine. Nothing else may set text until this is done. */
    static CompletableFuture<?> loadInBackground() {
        return CompletableFuture.runAsync(() -> {
            for (String weight : List.of("Regular", "Bold", "Black")) {

                Text sample = new Text("Parlour");
                sample.setFont(Fonts.load(Lato.class, "fonts/Lato-" + weight + ".ttf"));
                sample.prefWidth(-1);
            }
        });
    }
}
