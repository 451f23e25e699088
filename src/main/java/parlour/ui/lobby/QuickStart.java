package parlour.ui.lobby;

/** A button that adjusts the last setup and starts at once. */
public record QuickStart(String labelKey, Runnable adjust) {}
