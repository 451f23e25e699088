package parlour.ui.settings;

/** How much the window's text, and everything around it, is enlarged. */
public enum TextSize {
    NORMAL(1),
    LARGE(1.15),
    LARGER(1.3),
    LARGEST(1.5);

    private final double factor;

    TextSize(double factor) {
        this.factor = factor;
    }

    public double factor() {
        return factor;
    }
}
