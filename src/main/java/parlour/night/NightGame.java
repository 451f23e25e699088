package parlour.night;

import parlour.presets.NightMode;

/** A game as one night plays it: in a {@link NightMode}, at one of that mode's lengths. */
public record NightGame(String game, String mode, boolean solo, int length) {
    public static NightGame of(NightMode mode, NightMode.Length length) {
        return new NightGame(mode.game(), mode.id(), mode.solo(), length.value());
    }
}
