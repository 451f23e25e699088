package parlour.ui.settings;

/** How the window is coloured. */
public enum Theme {
    SYSTEM,
    DARK,
    LIGHT
}
