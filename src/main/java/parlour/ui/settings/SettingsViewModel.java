package parlour.ui.settings;

import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import parlour.ui.Settings;

/** The choices that apply to every screen. Each takes effect, and is stored, as it changes. */
public final class SettingsViewModel {
    private final ObjectProperty<Theme> theme;
    private final ObjectProperty<Theme> systemTheme;
    private final BooleanBinding dark;

    public SettingsViewModel(Settings settings) {
        theme = settings.choice("theme", Theme.SYSTEM);
        // The system's last answer is kept, so that the window opens in the right colours without waiting to ask.
        systemTheme = settings.choice("theme.system", Theme.DARK);
        dark = Bindings.createBooleanBinding(
                () -> (theme.get() == Theme.SYSTEM ? systemTheme.get() : theme.get()) != Theme.LIGHT,
                theme,
                systemTheme);
    }

    public ObjectProperty<Theme> themeProperty() {
        return theme;
    }

    public BooleanBinding dark() {
        return dark;
    }

    public void systemPrefers(Theme preferred) {
        systemTheme.set(preferred);
    }
}
