package parlour.ui.settings;

import javafx.beans.property.ObjectProperty;
import parlour.audio.Speaker;
import parlour.ui.Preferences;
import parlour.ui.Settings;
import parlour.ui.Wordings;

/** The choices that apply to every screen. Each takes effect, and is stored, as it changes. */
public final class SettingsViewModel {
    private final Settings settings;
    private final Runnable folderOpener;
    private final ObjectProperty<TextSize> textSize;
    private final ObjectProperty<Theme> theme;

    private final ObjectProperty<Boolean> reducedMotion;
    private final ObjectProperty<Number> effectsVolume;
    private final ObjectProperty<Number> musicVolume;
    private final ObjectProperty<Boolean> muted;
    private final Wordings wordings;

    public SettingsViewModel(Settings settings, Runnable folderOpener) {
        this.settings = settings;
        this.folderOpener = folderOpener;
        textSize = settings.choice("textSize", TextSize.NORMAL);
        theme = settings.choice("theme", Theme.SYSTEM);

        reducedMotion = settings.flag("reduceMotion", false);
        effectsVolume = settings.percent("volume.effects", 80);
        musicVolume = settings.percent("volume.music", 60);
        muted = settings.flag("muted", false);
        wordings = new Wordings(settings);
    }

    /** Keeps the speaker at these settings, and gives games their share of them. */
    public Preferences preferences(Speaker speaker) {
        effectsVolume.subscribe(percent -> speaker.setEffectsVolume(percent.doubleValue() / 100));
        musicVolume.subscribe(percent -> speaker.setMusicVolume(percent.doubleValue() / 100));
        muted.subscribe(speaker::setMuted);
        return new Preferences(speaker, reducedMotion, wordings);
    }

    public ObjectProperty<Theme> themeProperty() {
        return theme;
    }

    public ObjectProperty<Boolean> reducedMotionProperty() {
        return reducedMotion;
    }

    /** From 0 to 100. */
    public ObjectProperty<Number> effectsVolumeProperty() {
        return effectsVolume;
    }

    /** From 0 to 100. */
    public ObjectProperty<Number> musicVolumeProperty() {
        return musicVolume;
    }

    public ObjectProperty<Boolean> mutedProperty() {
        return muted;
    }

    public ObjectProperty<TextSize> textSizeProperty() {
        return textSize;
    }

    /** Empty before the window has ever been shown. */
    public String windowPlace() {
        return settings.get("window", "");
    }

    public void rememberWindowPlace(String place) {
        settings.put("window", place);
    }

    public void openDataFolder() {
        folderOpener.run();
    }
}
