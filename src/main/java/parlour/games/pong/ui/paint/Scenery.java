package parlour.games.pong.ui.paint;

import javafx.scene.canvas.GraphicsContext;

/** The backgrounds. Each is drawn from a fixed seed, so it is the same place every time. */
public enum Scenery {
    NEON,
    STARS,
    AURORA,
    BLACK;

    void draw(GraphicsContext pen, double width, double height) {
        pen.save();
        Landscape land = new Landscape(pen, width, height);
        switch (this) {
            case NEON -> land.neonHorizon();
            case STARS -> land.deepSpace();
            case AURORA -> land.aurora();
            case BLACK -> land.sky(1, "black", "black");
        }
        pen.restore();
    }
}
