package parlour.games.texty.editor.ui.painter;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.AccessibleRole;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import parlour.games.texty.editor.Dot;
import parlour.games.texty.pack.Artwork;
import parlour.games.texty.picture.SpritePicture;
import parlour.games.texty.ui.cells.CellCanvas;

/** The frame being painted, on the game's own renderer, with a cursor over it. */
final class SpriteCanvas extends Region {
    private static final double MARGIN = 4;

    private final SpriteCanvasViewModel model;
    private final CellCanvas canvas = new CellCanvas();
    private final Rectangle cursor = new Rectangle();
    private final Rectangle shadow = new Rectangle();
    private boolean trailing;

    SpriteCanvas(SpriteCanvasViewModel model) {
        this.model = model;
        setId("sprite-canvas");
        getStyleClass().addAll("screen", "sprite-canvas");
        cursor.getStyleClass().add("cursor");
        shadow.getStyleClass().add("shadow");
        getChildren().addAll(canvas, shadow, cursor);
        getChildren().forEach(child -> child.setManaged(false));
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        model.shownProperty().subscribe(cel -> {
            canvas.show(SpritePicture.alone(Artwork.of(cel).sprite()));
            placeCursor();
        });
        model.cursorProperty().subscribe(dot -> placeCursor());
        model.brushProperty().subscribe(brush -> placeCursor());
        setOnMouseMoved(this::hover);
        setOnMouseDragged(mouse -> model.moveTo(dotAt(mouse)));
        setOnMousePressed(mouse -> {
            requestFocus();
            if (hover(mouse) && !model.pressed()) {
                model.press(mouse.getButton() == MouseButton.SECONDARY);
            }
        });
        setOnMouseReleased(mouse -> {
            if (model.pressed()) {
                model.moveTo(dotAt(mouse));
                model.lift();
            }
        });
        setOnKeyPressed(this::pressed);
        setOnKeyReleased(key -> {
            if (key.getCode() == KeyCode.SHIFT) {
                endTrail();
            }
        });
        focusedProperty().subscribe(focused -> endTrail());
    }

    @Override
    protected void layoutChildren() {
        canvas.resizeRelocate(MARGIN, MARGIN, getWidth() - 2 * MARGIN, getHeight() - 2 * MARGIN);
        placeCursor();
    }

    /** Returns whether the mouse is over the frame. */
    private boolean hover(MouseEvent mouse) {
        Dot dot = dotAt(mouse);
        boolean inside = dot.equals(dot.within(model.shownProperty().get()));
        if (inside) {
            model.moveTo(dot);
        }
        return inside;
    }

    private Dot dotAt(MouseEvent mouse) {
        Point2D cell = canvas.cellAt(mouse.getX() - MARGIN, mouse.getY() - MARGIN);
        return new Dot((int) Math.floor(cell.getX()), (int) Math.floor(2 * cell.getY()));
    }

    private void pressed(KeyEvent key) {
        switch (key.getCode()) {
            case LEFT -> move(key, -1, 0);
            case RIGHT -> move(key, 1, 0);
            case UP -> move(key, 0, -1);
            case DOWN -> move(key, 0, 1);
            case SPACE, ENTER -> model.tap(key.isShiftDown());
            case DELETE, BACK_SPACE -> model.eraseHere();
            default -> {
                return;
            }
        }
        key.consume();
    }

    /** With Shift held, the arrows drag. */
    private void move(KeyEvent key, int right, int down) {
        if (key.isShortcutDown()) {
            model.shift(right, down);
            return;
        }
        if (!key.isShiftDown()) {
            endTrail();
        } else if (!model.pressed()) {
            trailing = true;
            model.press(false);
        }
        model.moveBy(right, down);
    }

    private void endTrail() {
        if (trailing) {
            trailing = false;
            model.lift();
        }
    }

    private void placeCursor() {
        Dot dot = model.cursorProperty().get();
        int tall = model.brushProperty().get().height();
        Rectangle2D area = canvas.area(dot.x(), (dot.y() - dot.y() % tall) / 2.0, 1, tall / 2.0);
        for (Rectangle outline : List.of(shadow, cursor)) {
            outline.setX(MARGIN + area.getMinX());
            outline.setY(MARGIN + area.getMinY());
            outline.setWidth(area.getWidth());
            outline.setHeight(area.getHeight());
        }
        setAccessibleText(model.describe());
    }
}
