package parlour.games.pong.ui;

import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.Node;
import parlour.games.pong.engine.Mode;
import parlour.ui.controls.Fxml;

/** The lobby's picture, which shows the mode that is chosen. */
final class ModePicture extends Group {
    ModePicture(ObservableValue<Mode> mode, Node arcade) {
        mode.subscribe(chosen -> getChildren()
                .setAll(
                        switch (chosen) {
                            case ARCADE -> arcade;
                            case TUNNEL -> Fxml.drawing(ModePicture.class, "TunnelArt");
                            case SURVIVAL -> Fxml.drawing(ModePicture.class, "SurvivalArt");
                            case CLASSIC -> Fxml.drawing(ModePicture.class, "ClassicArt");
                        }));
    }
}
