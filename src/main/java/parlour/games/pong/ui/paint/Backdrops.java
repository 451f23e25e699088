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
    /** Each pixel is held four times over on its way to the screen, which at 4K would be more than the rest of the app. */
    private static final int MOST_PIXELS = 2_560 * 1_440;

    private List<Object> lastKey = List.of();
    private SoftReference<Image> last = new SoftReference<>(null);

    /** The picture's pixels for each unit: the canvas's own if that is few enough, or else 1, a half and so on. */
    static double density(double width, double height, int ofCanvas) {
        double density = ofCanvas;
        while (width * height * density * density > MOST_PIXELS) {
            density = density > 1 ? 1 : density / 2;
        }
        return density;
    }

    /** {@code look} is whatever, besides the size, decides what {@code drawing} draws. */
    Image picture(List<Object> look, double width, double height, int ofCanvas, Consumer<GraphicsContext> drawing) {
        double density = density(width, height, ofCanvas);
        List<Object> key = List.of(look, width, height, density);
        Image kept = last.get();
        if (kept != null && key.equals(lastKey)) {
            return kept;
        }
        // A canvas has the screen's density whatever is asked of it, so it is made only as large as the picture needs.
        double shrink = density / ofCanvas;
        Canvas canvas = new Canvas(Math.ceil(width * shrink), Math.ceil(height * shrink));
        canvas.getGraphicsContext2D().scale(shrink, shrink);
        drawing.accept(canvas.getGraphicsContext2D());
        SnapshotParameters parameters = new SnapshotParameters();
        parameters.setTransform(new Scale(ofCanvas, ofCanvas));
        Image drawn = canvas.snapshot(parameters, null);
        lastKey = key;
        last = new SoftReference<>(drawn);
        return drawn;
    }
}
