package parlour.games.dice.ui;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.NamedArg;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import parlour.ui.controls.ScaledDrawing;

/** A die with pips, on a 100-unit square. */
public final class Die extends Group {
    /** For each face, which of the nine places carry a pip, row by row. */
    private static final List<String> PIPS =
            List.of("....o....", "..o...o..", "..o.o.o..", "o.o...o.o", "o.o.o.o.o", "o.oo.oo.o");

    private final List<Circle> places = new ArrayList<>();

    public Die(@NamedArg("face") int face) {
        getStyleClass().add("die");
        getChildren().addAll(square("edge", 0, 100), square("face", 1.5, 92));
        for (int place = 0; place < 9; place++) {
            int row = place / 3;
            Circle pip = new Circle(26 + 24 * (place % 3), 24 + 23 * row, 8.5);
            pip.getStyleClass().add("pip");
            places.add(pip);
        }
        getChildren().addAll(places);
        show(face);
    }

    /** One of many, for a celebration. */
    static Node small(int number) {
        return ScaledDrawing.square(100, 30, new Die(number % 6 + 1));
    }

    void show(int face) {
        for (int place = 0; place < places.size(); place++) {
            places.get(place).setVisible(PIPS.get(face - 1).charAt(place) == 'o');
        }
    }

    private static Rectangle square(String style, double inset, double height) {
        Rectangle square = new Rectangle(inset, inset, 100 - 2 * inset, height);
        square.setArcWidth(38 - 2 * inset);
        square.setArcHeight(38 - 2 * inset);
        square.getStyleClass().add(style);
        return square;
    }
}
