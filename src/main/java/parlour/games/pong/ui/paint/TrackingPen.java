package parlour.games.pong.ui.paint;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;

/**
 * Draws over a backdrop and remembers where, so that the next frame restores those patches alone. Copying the whole
 * backdrop at every frame doubles the cost of a frame where there is no graphics card.
 */
final class TrackingPen {
    private final GraphicsContext pen;
    private final Image backdrop;
    private final double density;
    private final Rectangle2D room;
    private final List<Rectangle2D> patches = new ArrayList<>();
    private Viewport view = Viewport.NONE;

    /** {@code density} is the backdrop's pixels for each unit. Patches are cut along whole pixels, to leave no seams. */
    TrackingPen(GraphicsContext pen, Image backdrop, double density) {
        pen.setImageSmoothing(false);
        this.pen = pen;
        this.backdrop = backdrop;
        this.density = density;
        room = new Rectangle2D(0, 0, backdrop.getWidth() / density, backdrop.getHeight() / density);
        patches.add(room);
    }

    /** Takes away all that has been drawn. */
    void wipe() {
        for (Rectangle2D patch : patches) {
            pen.drawImage(
                    backdrop,
                    patch.getMinX() * density,
                    patch.getMinY() * density,
                    patch.getWidth() * density,
                    patch.getHeight() * density,
                    patch.getMinX(),
                    patch.getMinY(),
                    patch.getWidth(),
                    patch.getHeight());
        }
        patches.clear();
    }

    /** From now on, places and sizes are in this view's court units. */
    void use(Viewport next) {
        view = next;
    }

    void rect(double x, double y, double width, double height, Color colour) {
        prepare(x, y, width, height, colour);
        pen.fillRect(view.x(x), view.y(y), width * view.scale(), height * view.scale());
    }

    void rounded(double x, double y, double width, double height, double arc, Color colour) {
        prepare(x, y, width, height, colour);
        pen.fillRoundRect(
                view.x(x),
                view.y(y),
                width * view.scale(),
                height * view.scale(),
                arc * view.scale(),
                arc * view.scale());
    }

    void oval(double centreX, double centreY, double radiusX, double radiusY, Color colour) {
        prepare(centreX - radiusX, centreY - radiusY, 2 * radiusX, 2 * radiusY, colour);
        pen.fillOval(
                view.x(centreX - radiusX),
                view.y(centreY - radiusY),
                2 * radiusX * view.scale(),
                2 * radiusY * view.scale());
    }

    void disc(double x, double y, double radius, Color colour) {
        oval(x, y, radius, radius, colour);
    }

    /** Four thin fills. A stroked rectangle would be rasterised, and restored, over all that it encloses. */
    void outline(Rectangle2D box, double thickness, Color colour) {
        double x = box.getMinX() - thickness / 2;
        double y = box.getMinY() - thickness / 2;
        rect(x, y, box.getWidth() + thickness, thickness, colour);
        rect(x, y + box.getHeight(), box.getWidth() + thickness, thickness, colour);
        rect(x, y + thickness, thickness, box.getHeight() - thickness, colour);
        rect(x + box.getWidth(), y + thickness, thickness, box.getHeight() - thickness, colour);
    }

    /** Uses the arrays up. */
    void polygon(double[] xs, double[] ys, Color colour) {
        double left = xs[0];
        double top = ys[0];
        double right = left;
        double bottom = top;
        for (int i = 0; i < xs.length; i++) {
            left = Math.min(left, xs[i]);
            right = Math.max(right, xs[i]);
            top = Math.min(top, ys[i]);
            bottom = Math.max(bottom, ys[i]);
            xs[i] = view.x(xs[i]);
            ys[i] = view.y(ys[i]);
        }
        prepare(left, top, right - left, bottom - top, colour);
        pen.fillPolygon(xs, ys, xs.length);
    }

    private void prepare(double x, double y, double width, double height, Color colour) {
        pen.setFill(colour);
        // A step more each way takes in the soft edge.
        double step = Math.max(1, 1 / density);
        double left = Math.max(0, step * (Math.floor(view.x(x) / step) - 1));
        double top = Math.max(0, step * (Math.floor(view.y(y) / step) - 1));
        double right = Math.min(room.getWidth(), step * (Math.ceil(view.x(x + width) / step) + 1));
        double bottom = Math.min(room.getHeight(), step * (Math.ceil(view.y(y + height) / step) + 1));
        if (right > left
                && bottom > top
                && (patches.isEmpty()
                        || !patches.get(patches.size() - 1).contains(left, top, right - left, bottom - top))) {
            patches.add(new Rectangle2D(left, top, right - left, bottom - top));
        }
    }
}
