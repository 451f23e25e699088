package parlour.games.texty.editor.ui.painter;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import parlour.games.texty.editor.Brush;
import parlour.games.texty.editor.Dot;
import parlour.games.texty.editor.Painting;
import parlour.games.texty.engine.Sprite;
import parlour.games.texty.pack.Cel;
import parlour.words.Words;

/** The tool, the brush and the stroke under way. Mouse and keyboard both move one cursor, and press and lift it. */
public final class SpriteCanvasViewModel {
    /** What a stroke does. */
    public enum Tool {
        DRAW,
        ERASE,
        FILL,
        LINE,
        BOX,
        PICK
    }

    private record Stroke(Tool tool, Brush brush, Dot anchor, Cel before) {}

    private final SpritesViewModel sprites;
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.DRAW);
    private final ObjectProperty<Brush> brush = new SimpleObjectProperty<>(new Brush(Brush.PIXELS, 'a', Cel.CLEAR));
    private final ReadOnlyObjectWrapper<Dot> cursor = new ReadOnlyObjectWrapper<>(new Dot(8, 8));
    private final ReadOnlyObjectWrapper<Cel> shown = new ReadOnlyObjectWrapper<>(Cel.blank(1, 1));
    private @Nullable Stroke stroke;

    public SpriteCanvasViewModel(SpritesViewModel sprites) {
        this.sprites = sprites;
        sprites.artworkProperty().subscribe(art -> cancel());
        sprites.selectedProperty().subscribe(spot -> cancel());
        tool.subscribe(chosen -> cancel());
    }

    public ObjectProperty<Tool> toolProperty() {
        return tool;
    }

    public ObjectProperty<Brush> brushProperty() {
        return brush;
    }

    ReadOnlyObjectProperty<Dot> cursorProperty() {
        return cursor.getReadOnlyProperty();
    }

    /** The frame with the stroke so far. */
    public ReadOnlyObjectProperty<Cel> shownProperty() {
        return shown.getReadOnlyProperty();
    }

    /** The whole sprite with the stroke so far. */
    Optional<Sprite> preview() {
        return sprites.artworkProperty().get().map(art -> {
            List<Cel> frames = new ArrayList<>(art.frames());
            if (stroke != null) {
                frames.set(sprites.frame(), shown.get());
            }
            return art.withFrames(frames).sprite();
        });
    }

    /** With {@code background}, the stroke is in the background colour alone. */
    public void press(boolean background) {
        Brush chosen = background ? brush.get().background() : brush.get();
        if (tool.get() == Tool.PICK) {
            pick();
        } else if (sprites.cel().isPresent()) {
            stroke = new Stroke(
                    tool.get(), tool.get() == Tool.ERASE ? chosen.eraser() : chosen, cursor.get(), shown.get());
            extend(stroke, cursor.get());
        }
    }

    public void moveTo(Dot dot) {
        Dot from = cursor.get();
        cursor.set(dot.within(shown.get()));
        if (stroke != null && !from.equals(cursor.get())) {
            extend(stroke, from);
        }
    }

    /** By marks of the brush. */
    public void moveBy(int right, int down) {
        moveTo(new Dot(
                cursor.get().x() + right, cursor.get().y() + down * brush.get().height()));
    }

    /** The whole stroke is one step to undo. */
    public void lift() {
        if (stroke != null) {
            stroke = null;
            sprites.replaceCel(shown.get());
        }
    }

    /** A press and a lift from the keyboard. A line or a box takes two, one at each end. */
    public void tap(boolean background) {
        boolean starting = stroke == null;
        if (starting) {
            press(background);
        }
        if (!starting || (tool.get() != Tool.LINE && tool.get() != Tool.BOX)) {
            lift();
        }
    }

    boolean pressed() {
        return stroke != null;
    }

    public void eraseHere() {
        cancel();
        sprites.replaceCel(Painting.line(shown.get(), brush.get().eraser(), cursor.get(), cursor.get()));
    }

    public void shift(int right, int down) {
        cancel();
        sprites.replaceCel(Painting.shifted(shown.get(), right, down));
    }

    /** Drops the stroke under way, and returns whether there was one. */
    public boolean cancel() {
        boolean pressed = pressed();
        stroke = null;
        sprites.cel().ifPresent(cel -> {
            shown.set(cel);
            cursor.set(cursor.get().within(cel));
        });
        return pressed;
    }

    /** Choosing what to paint with is a wish to paint. */
    public void choose(UnaryOperator<Brush> change) {
        brush.set(change.apply(brush.get()));
        if (tool.get() == Tool.ERASE || tool.get() == Tool.PICK) {
            tool.set(Tool.DRAW);
        }
    }

    /** Where the cursor is and what is there, for a screen reader. */
    String describe() {
        Words words = sprites.draft().words();
        Brush there = brush.get().picking(shown.get(), cursor.get());
        String ink = words.say("colour." + there.ink());
        return words.say(
                "canvas.at",
                cursor.get().x() + 1,
                cursor.get().y() + 1,
                there.glyph() == Brush.PIXELS
                        ? ink
                        : words.say("canvas.glyph", there.glyph(), ink, words.say("colour." + there.paper())));
    }

    private void pick() {
        Brush picked = brush.get().picking(shown.get(), cursor.get());
        if (picked.ink() == Cel.CLEAR) {
            tool.set(Tool.ERASE);
        } else {
            choose(old -> picked);
        }
    }

    private void extend(Stroke under, Dot from) {
        shown.set(
                switch (under.tool()) {
                    case LINE -> Painting.line(under.before(), under.brush(), under.anchor(), cursor.get());
                    case BOX -> Painting.box(under.before(), under.brush(), under.anchor(), cursor.get());
                    case FILL -> Painting.fill(under.before(), under.brush(), under.anchor());
                    default -> Painting.line(shown.get(), under.brush(), from, cursor.get());
                });
    }
}
