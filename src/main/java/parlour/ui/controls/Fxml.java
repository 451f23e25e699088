package parlour.ui.controls;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import javafx.fxml.FXMLLoader;
import javafx.scene.Node;
import parlour.words.Words;

/** Builds views from the FXML file that bears their class's name. */
public final class Fxml {
    private Fxml() {}

    /** Fills a view from its {@code fx:root} file, with the view as its controller. */
    public static void load(Node view, Words words) {
        FXMLLoader loader = loader(view.getClass(), view.getClass().getSimpleName());
        loader.setResources(words);
        loader.setRoot(view);
        loader.setController(view);
        load(loader);
    }

    /** A drawing: shapes alone, with no controller. */
    public static Node drawing(Class<?> neighbour, String name) {
        return load(loader(neighbour, name));
    }

    private static FXMLLoader loader(Class<?> neighbour, String name) {
        return new FXMLLoader(Objects.requireNonNull(neighbour.getResource(name + ".fxml"), name));
    }

    private static Node load(FXMLLoader loader) {
        try {
            return loader.load();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
