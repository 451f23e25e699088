package parlour.ui.shell;

import javafx.scene.Group;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.transform.Scale;
import parlour.ui.controls.Fxml;
import parlour.words.Words;

/** Parlour's mark: four game pieces on a 32-unit square. */
public final class Logo extends Group {
    public Logo() {
        Fxml.load(this, Words.shared());
    }

    /** The mark as a picture, for the window's icon. */
    public static Image picture(int pixels) {
        SnapshotParameters parameters = new SnapshotParameters();
        parameters.setFill(Color.TRANSPARENT);
        parameters.setTransform(new Scale(pixels / 32.0, pixels / 32.0));
        // A copy, because a window ignores an icon in a snapshot's pixel format.
        return new WritableImage(new Logo().snapshot(parameters, null).getPixelReader(), pixels, pixels);
    }
}
