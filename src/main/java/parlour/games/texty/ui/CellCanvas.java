package parlour.games.texty.ui;

import java.util.Objects;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import parlour.games.texty.picture.Colours;
import parlour.games.texty.picture.Grid;

/** Shows a grid in cells of whole pixels, and redraws only those that have changed. */
final class CellCanvas extends Canvas {
    private static final String FAMILY = Font.loadFont(
                    Objects.requireNonNull(CellCanvas.class.getResource("fonts/DejaVuSansMono.ttf"))
                            .toExternalForm(),
                    12)
            .getFamily();

    /** The font's measures, as shares of its size. */
    private static final double ADVANCE = 0.602;

    private static final double LINE = 1.164;

    private Grid shown = new Grid(0, 0);
    private Font font = Font.getDefault();
    private int cellWidth = 1;
    private int cellHeight = 1;

    int cellWidth() {
        return cellWidth;
    }

    int cellHeight() {
        return cellHeight;
    }

    /** The cells' font for a control. Set any other way, it and the theme's would replace each other at every frame. */
    String fontStyle() {
        return "-fx-font: " + font.getSize() + "px '" + FAMILY + "';";
    }

    /** Takes the largest cells of about the font's shape that fit the space. */
    void fit(double width, double height) {
        int tallest = (int) (height / Board.ROWS);
        int wide = (int) Math.max(2, Math.min(width / Board.COLUMNS, tallest * 0.57));
        int tall = Math.max(4, Math.min(tallest, 2 * wide + 1));
        if (wide != cellWidth || tall != cellHeight) {
            cellWidth = wide;
            cellHeight = tall;
            font = Font.font(FAMILY, Math.min(wide / ADVANCE, tall / LINE));
            setWidth((double) wide * Board.COLUMNS);
            setHeight((double) tall * Board.ROWS);
            Grid last = shown;
            shown = new Grid(0, 0);
            show(last);
        }
    }

    void show(Grid grid) {
        GraphicsContext pen = getGraphicsContext2D();
        if (shown.width() == 0) {
            pen.setFill(colour(Colours.BLACK));
            pen.fillRect(0, 0, getWidth(), getHeight());
            pen.setFont(font);
            pen.setTextAlign(TextAlignment.CENTER);
            pen.setTextBaseline(VPos.CENTER);
        }
        Glyphs glyphs = new Glyphs(pen, cellWidth, cellHeight);
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                Grid.Cell cell = grid.at(x, y);
                if (!cell.equals(shown.at(x, y))) {
                    pen.setTransform(1, 0, 0, 1, (double) x * cellWidth, (double) y * cellHeight);
                    pen.setFill(colour(cell.paper()));
                    pen.fillRect(0, 0, cellWidth, cellHeight);
                    pen.setFill(colour(cell.ink()));
                    glyphs.draw(cell.glyph());
                    pen.setTransform(1, 0, 0, 1, 0, 0);
                }
            }
        }
        shown = grid;
    }

    private static Color colour(int rgb) {
        return Color.rgb(Colours.red(rgb), Colours.green(rgb), Colours.blue(rgb));
    }
}
