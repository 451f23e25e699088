package parlour.ui.settings;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.SegmentedButton;
import parlour.ui.Screen;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Segments;
import parlour.words.Words;

/** The Settings screen. */
public final class SettingsView extends Screen {
    @FXML
    private SegmentedButton theme;

    public SettingsView(SettingsViewModel model) {
        Words words = Words.shared();
        Fxml.load(this, words);
        Segments.bind(theme, List.of(Theme.values()), choice -> words.name("theme", choice), model.themeProperty());
    }

    @Override
    public void shown() {
        theme.getButtons().stream().filter(ToggleButton::isSelected).forEach(Node::requestFocus);
    }
}
