package parlour.games.texty.picture;

import java.util.List;

/** Colours as {@code 0xRRGGBB}: the console's sixteen, and ways to light and blend them. */
public final class Colours {
    public static final int BLACK = 0x0b0b0e;
    public static final int GREY = 0xc4c2bc;
    public static final int DIM = 0x8a8890;
    public static final int BLUE = 0x6c9cff;
    public static final int GREEN = 0x62dd7c;
    public static final int CYAN = 0x66e0e6;
    public static final int RED = 0xff6459;
    public static final int MAGENTA = 0xee82ee;
    public static final int YELLOW = 0xffdf6b;
    public static final int WHITE = 0xffffff;

    private static final List<Integer> CONSOLE = List.of(
            BLACK, 0x2b3f9e, 0x2c8340, 0x23868f, 0xa02c28, 0x83399a, 0xa87a2c, GREY, 0x62616a, BLUE, GREEN, CYAN, RED,
            MAGENTA, YELLOW, WHITE);
    private static final List<Integer> DARK_AS_TEXT =
            List.of(DIM, 0x6f82e6, 0x45a85c, 0x3aa9b3, 0xdb5a52, 0xb56ccc, 0xc99a42, GREY, DIM);

    private Colours() {}

    public static int console(int number) {
        return CONSOLE.get(number);
    }

    /** A console colour, with the dark ones lifted until they can be read on black. */
    public static int text(int number) {
        return number < DARK_AS_TEXT.size() ? DARK_AS_TEXT.get(number) : console(number);
    }

    public static int mix(int from, int to, double share) {
        return rgb(
                red(from) + (red(to) - red(from)) * share,
                green(from) + (green(to) - green(from)) * share,
                blue(from) + (blue(to) - blue(from)) * share);
    }

    /** A surface under a cold, even light and a warm one. */
    static int lit(int surface, double even, double warm) {
        return rgb(
                red(surface) * (even * 0.9 + warm * 1.25),
                green(surface) * (even * 0.95 + warm * 0.88),
                blue(surface) * (even * 1.1 + warm * 0.45));
    }

    public static int red(int colour) {
        return colour >> 16;
    }

    public static int green(int colour) {
        return (colour >> 8) & 0xff;
    }

    public static int blue(int colour) {
        return colour & 0xff;
    }

    private static int rgb(double red, double green, double blue) {
        return (channel(red) << 16) | (channel(green) << 8) | channel(blue);
    }

    private static int channel(double level) {
        return (int) Math.max(0, Math.min(255, Math.round(level)));
    }
}
