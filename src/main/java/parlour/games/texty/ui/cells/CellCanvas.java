package parlour.games.texty.ui.cells;

import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import javafx.scene.transform.Scale;
import parlour.games.texty.picture.Colours;
import parlour.games.texty.picture.Grid;
import parlour.ui.controls.Fonts;

/** Shows a grid as large as fits, in cells of whole screen pixels, and redraws only those that have changed. */
public final class CellCanvas extends Region {
    public static final String FAMILY = Fonts.load(CellCanvas.class, "/parlour/games/texty/ui/fonts/DejaVuSansMono.ttf")
            .getFamily();

    /** The font's measures, as shares of its size. */
    private static final double ADVANCE = 0.602;

    private static final double LINE = 1.164;

    private final Canvas canvas = new Canvas();
    private final Scale shrink = new Scale();
    private final boolean squarePixels;
    private Grid grid = new Grid(1, 1);
    private Grid drawn = new Grid(0, 0);
    private Font font = Font.getDefault();
    private int wide;
    private int tall;

    /** With cells exactly twice as tall as they are wide, for a picture. */
    public CellCanvas() {
        this(true);
    }

    private CellCanvas(boolean squarePixels) {
        this.squarePixels = squarePixels;
        canvas.setManaged(false);
        canvas.getTransforms().add(shrink);
        getChildren().add(canvas);
    }

    /** With cells of about the font's shape, which fill more of the space. */
    public static CellCanvas forText() {
        return new CellCanvas(false);
    }

    public static Color colour(int rgb) {
        return Color.rgb(Colours.red(rgb), Colours.green(rgb), Colours.blue(rgb));
    }

    public void show(Grid next) {
        grid = next;
        fit();
    }

    /** Where some cells are, in this node's coordinates. */
    public Rectangle2D area(double column, double row, double columns, double rows) {
        double width = wide * shrink.getX();
        double height = tall * shrink.getY();
        return new Rectangle2D(
                canvas.getLayoutX() + column * width,
                canvas.getLayoutY() + row * height,
                columns * width,
                rows * height);
    }

    /** The column and row at a point, with their fractions. */
    public Point2D cellAt(double x, double y) {
        Rectangle2D first = area(0, 0, 1, 1);
        return new Point2D((x - first.getMinX()) / first.getWidth(), (y - first.getMinY()) / first.getHeight());
    }

    /** The cells' font for a control. Set any other way, it and the theme's would replace each other at every frame. */
    public String fontStyle() {
        return "-fx-font: " + font.getSize() * shrink.getX() + "px '" + FAMILY + "';";
    }

    @Override
    public void resize(double width, double height) {
        super.resize(width, height);
        fit();
    }

    @Override
    protected void layoutChildren() {
        fit();
    }

    private void fit() {
        double density = density();
        double width = getWidth() * density;
        double height = getHeight() * density;
        int tallest = (int) (height / grid.height());
        int across = (int) Math.max(2, Math.min(width / grid.width(), tallest * (squarePixels ? 0.5 : 0.57)));
        int down = squarePixels ? 2 * across : Math.max(4, Math.min(tallest, 2 * across + 1));
        if (across != wide || down != tall || grid.width() != drawn.width() || grid.height() != drawn.height()) {
            wide = across;
            tall = down;
            font = Font.font(FAMILY, Math.min(wide / ADVANCE, tall / LINE));
            canvas.setWidth((double) wide * grid.width());
            canvas.setHeight((double) tall * grid.height());
            drawn = new Grid(0, 0);
        }
        shrink.setX(1 / density);
        shrink.setY(1 / density);
        canvas.relocate(
                Math.floor((width - canvas.getWidth()) / 2) / density,
                Math.floor((height - canvas.getHeight()) / 2) / density);
        draw();
    }

    /** A canvas is sharp only at whole scales. At 125%, or with larger text, it is drawn in the screen's own pixels, and shrunk to match. */
    private double density() {
        double scale = getScene() == null || getScene().getWindow() == null
                ? 1
                : getScene().getWindow().getRenderScaleX();
        double zoom = getLocalToSceneTransform().getMxx();
        return zoom == 1 && scale == Math.rint(scale) ? 1 : zoom * scale;
    }

    private void draw() {
        GraphicsContext pen = canvas.getGraphicsContext2D();
        if (drawn.width() == 0) {
            pen.setFill(colour(Colours.BLACK));
            pen.fillRect(0, 0, canvas.getWidth(), canvas.getHeight());
            pen.setFont(font);
            pen.setTextAlign(TextAlignment.CENTER);
            pen.setTextBaseline(VPos.CENTER);
        }
        Glyphs glyphs = new Glyphs(pen, wide, tall);
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                Grid.Cell cell = grid.at(x, y);
                if (!cell.equals(drawn.at(x, y))) {
                    pen.setTransform(1, 0, 0, 1, (double) x * wide, (double) y * tall);
                    pen.setFill(colour(cell.paper()));
                    pen.fillRect(0, 0, wide, tall);
                    pen.setFill(colour(cell.ink()));
                    glyphs.draw(cell.glyph());
                    pen.setTransform(1, 0, 0, 1, 0, 0);
                }
            }
        }
        drawn = grid;
    }
}
