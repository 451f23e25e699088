package parlour.ui;

import java.util.Map;
import javafx.beans.property.ObjectProperty;
import parlour.words.Words;

/** Which games the player has switched to their {@linkplain Words#of(String, BooleanSupplier) other words}. */
public final class Wordings {
    private final Settings settings;

    public Wordings(Settings settings) {
        this.settings = settings;
    }

    /** Every game in its usual words. */
    public static Wordings usual() {
        return new Wordings(new Settings(Map.of(), (key, value) -> {}));
    }

    /** A game that has other words offers this in its section of Settings. The shell rewords the window. */
    public ObjectProperty<Boolean> otherProperty(String gameId) {
        return settings.flag(gameId + ".otherWords", false);
    }

    /** Words that follow the setting. */
    public Words of(String game) {
        return Words.of(game, otherProperty(game)::get);
    }
}
