package parlour.games.texty.editor.ui.parts;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Orientation;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.StackPane;
import javafx.util.Subscription;
import parlour.games.texty.engine.Sight;
import parlour.games.texty.engine.Sprite;
import parlour.games.texty.engine.Way;
import parlour.games.texty.picture.Pose;
import parlour.games.texty.picture.RoomPicture;
import parlour.games.texty.ui.cells.CellCanvas;
import parlour.ui.Preferences;
import parlour.ui.Scheduler;
import parlour.ui.Services;
import parlour.words.Words;

/** A sprite idling in one of the game's rooms. It runs only while it is in a window. */
public final class RoomPreview extends StackPane {
    private static final Sight SIGHT =
            new Sight(3, EnumSet.allOf(Way.class), false, Optional.of(new Sight.Riddler("", false)), List.of(), "");

    private final CellCanvas canvas = new CellCanvas();
    private final Scheduler scheduler;
    private final Map<String, Sprite> sprites = new HashMap<>();
    private final RoomPicture room;
    private final Preferences preferences;
    private Subscription nextBeat = Subscription.EMPTY;
    private int beat;

    public RoomPreview(Words words, Services services) {
        preferences = services.preferences();
        scheduler = services.scheduler();
        // Anyone can stand in the riddler's place, where there is no name or gauge to be read at this size.
        room = new RoomPicture(SIGHT, sprites, words);
        getChildren().add(canvas);
        getStyleClass().add("screen");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText(words.say("preview.room"));
        sceneProperty().subscribe(scene -> idle());
    }

    /** With motion reduced, it stays at {@code frame}. */
    public void show(Optional<Sprite> sprite, int frame) {
        sprites.clear();
        sprite.ifPresent(shown -> sprites.put(Sprite.RIDDLER, shown));
        beat = preferences.reducedMotion() ? frame : beat;
        canvas.show(room.draw(beat, Pose.IDLE));
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.max(2, Math.floor(width / RoomPicture.WIDTH)) * 2 * RoomPicture.HEIGHT;
    }

    private void idle() {
        nextBeat.unsubscribe();
        if (getScene() != null && !preferences.reducedMotion()) {
            nextBeat = scheduler.after(RoomPicture.BEAT_MILLIS, () -> {
                if (getScene().getWindow() != null && getScene().getWindow().isShowing()) {
                    canvas.show(room.draw(++beat, Pose.IDLE));
                    idle();
                }
            });
        }
    }
}
