package parlour.ui.settings;

/** How the window is coloured. */
public enum Theme {
    SYSTEM,
    DARK,
    LIGHT;

    public boolean isDark(boolean systemIsDark) {
        return this == SYSTEM ? systemIsDark : this == DARK;
    }
}
