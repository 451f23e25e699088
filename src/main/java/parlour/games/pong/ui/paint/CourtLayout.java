package parlour.games.pong.ui.paint;

import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;

/**
 * How a court fills its room.
 *
 * @param backdrop everything that holds still, for the whole room, if there is any
 * @param play the only part in which anything moves, in whole units
 */
public record CourtLayout(Optional<Image> backdrop, Rectangle2D play) {
    static CourtLayout around(@Nullable Image backdrop, double left, double top, double right, double bottom) {
        return new CourtLayout(
                Optional.ofNullable(backdrop),
                new Rectangle2D(
                        Math.floor(left),
                        Math.floor(top),
                        Math.ceil(right) - Math.floor(left),
                        Math.ceil(bottom) - Math.floor(top)));
    }
}
