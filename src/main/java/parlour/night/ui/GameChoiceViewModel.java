package parlour.night.ui;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import parlour.presets.NightMode;
import parlour.presets.Presets;
import parlour.ui.Settings;

/** Whether a night has one game, and in which mode. */
final class GameChoiceViewModel {
    private final Presets presets;
    private final Settings settings;
    private final String key;
    private final BooleanProperty played;
    private final ObjectProperty<NightMode> mode;

    /** Starts as the last night had it. A game for one is slow, so it is at first left out. */
    GameChoiceViewModel(Presets presets, Settings settings) {
        this.presets = presets;
        this.settings = settings;
        key = "night." + presets.game();
        NightMode usual = modes().get(0);
        played = new SimpleBooleanProperty(Boolean.parseBoolean(settings.get(key, Boolean.toString(!usual.solo()))));
        mode = new SimpleObjectProperty<>(modes().stream()
                .filter(each -> each.id().equals(settings.get(key + ".mode", "")))
                .findFirst()
                .orElse(usual));
    }

    String game() {
        return presets.game();
    }

    List<NightMode> modes() {
        return presets.nightModes();
    }

    BooleanProperty playedProperty() {
        return played;
    }

    ObjectProperty<NightMode> modeProperty() {
        return mode;
    }

    void remember() {
        settings.put(key, Boolean.toString(played.get()));
        settings.put(key + ".mode", mode.get().id());
    }
}
