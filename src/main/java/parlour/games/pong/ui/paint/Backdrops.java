package parlour.games.pong.ui.paint;

import java.lang.ref.SoftReference;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.transform.Scale;

/** Draws the still part of a court into a picture, and keeps the last one for a rematch or a jump in a replay. */
public final class Backdrops {
    private List<Object> lastKey = List.of();
    private SoftReference<Image> last = new SoftReference<>(null);

    /** {@code look} is whatever, besides the size, decides what {@code drawing} draws. */
    Image picture(List<Object> look, double width, double height, double density, Consumer<GraphicsContext> drawing) {
        List<Object> key = List.of(look, width, height, density);
        Image kept = last.get();
        if (kept != null && key.equals(lastKey)) {
            return kept;
        }
        Canvas canvas = new Canvas(width, height);
        drawing.accept(canvas.getGraphicsContext2D());
        SnapshotParameters parameters = new SnapshotParameters();
        parameters.setTransform(new Scale(density, density));
        Image drawn = canvas.snapshot(parameters, null);
        lastKey = key;
        last = new SoftReference<>(drawn);
        return drawn;
    }
}
