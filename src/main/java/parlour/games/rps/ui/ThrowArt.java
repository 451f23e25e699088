package parlour.games.rps.ui;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.beans.NamedArg;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.shape.SVGPath;
import parlour.games.rps.engine.Throw;
import parlour.ui.controls.ScaledDrawing;

/** The drawing of a throw, on a 100-unit square. Each layer is one path, coloured by its style class. */
public final class ThrowArt extends Group {
    private record Layer(String style, String path) {}

    private static final Map<Throw, List<Layer>> LAYERS = Map.of(
            Throw.SCISSOR,
            List.of(
                    new Layer("blade-back", "M76 4 Q78 26 57 55 L42 70 L36 64 L45 46 Z"),
                    new Layer("blade", "M24 4 Q22 26 43 55 L58 70 L64 64 L55 46 Z"),
                    new Layer("handle", "M43 62 L37 69 M16 79 A13 13 0 1 0 42 79 A13 13 0 1 0 16 79"),
                    new Layer("handle", "M57 62 L63 69 M58 79 A13 13 0 1 0 84 79 A13 13 0 1 0 58 79"),
                    new Layer("rivet", "M46.8 50 A3.2 3.2 0 1 0 53.2 50 A3.2 3.2 0 1 0 46.8 50")),
            Throw.STONE,
            List.of(
                    new Layer("stone", "M8 62 L19 32 L44 16 L72 21 L91 46 L92 70 L74 86 L28 87 Z"),
                    new Layer("stone-lit", "M19 32 L44 16 L72 21 L63 44 L33 50 Z"),
                    new Layer("stone-side", "M8 62 L19 32 L33 50 L28 87 Z"),
                    new Layer("stone-shade", "M63 44 L72 21 L91 46 L92 70 L74 86 Z"),
                    new Layer("crack", "M47 58 L52 66 L47 73 M52 66 L58 68")),
            Throw.CLOTH,
            List.of(
                    new Layer("cloth", "M14 18 Q32 8 52 16 T90 14 Q84 38 90 62 L64 88 Q38 78 10 88 Q19 54 14 18 Z"),
                    new Layer("cloth-shade", "M40 13 Q46 13 52 16 Q57 50 48 83 Q41 82 35 83 Q45 48 40 13 Z"),
                    new Layer("stitch", "M80 56 Q77 40 80 26 Q66 30 50 24 T23 24 Q26 52 21 77 Q38 72 56 77"),
                    new Layer("cloth-fold", "M90 62 Q76 66 65 61 Q68 76 64 88 Z"),
                    // The stylesheet shows either the cloth or the paper, to suit the names.
                    new Layer("paper", "M20 8 H64 L82 26 V92 H20 Z"),
                    new Layer("paper-lines", "M31 32 H53 M31 44 H71 M31 56 H71 M31 68 H71 M31 80 H58"),
                    new Layer("paper-fold", "M64 8 V26 H82 Z")));

    public ThrowArt(@NamedArg("shape") Throw shape) {
        getStyleClass().add("throw-art");
        for (Layer layer : Objects.requireNonNull(LAYERS.get(shape))) {
            SVGPath path = new SVGPath();
            path.setContent(layer.path());
            path.getStyleClass().add(layer.style());
            getChildren().add(path);
        }
    }

    /** One of many, for a celebration. */
    static Node small(int number) {
        return ScaledDrawing.square(100, 40, new ThrowArt(Throw.of(number)));
    }

    /** A round's two throws, for a list. */
    static Node pair(Throw one, Throw two) {
        HBox both = new HBox(
                2, ScaledDrawing.square(100, 28, new ThrowArt(one)), ScaledDrawing.square(100, 28, new ThrowArt(two)));
        both.setAlignment(Pos.CENTER);
        return both;
    }
}
