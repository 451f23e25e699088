package parlour.games.rps.ui;

import parlour.gamepad.PadControl;
import parlour.games.rps.engine.Throw;

/** What a person can do in Scissor Stone Cloth. */
enum RpsAction {
    THROW_SCISSOR(Throw.SCISSOR, PadControl.WEST),
    THROW_STONE(Throw.STONE, PadControl.SOUTH),
    THROW_CLOTH(Throw.CLOTH, PadControl.EAST);

    final Throw shape;
    final PadControl pad;

    RpsAction(Throw shape, PadControl pad) {
        this.shape = shape;
        this.pad = pad;
    }

    String key() {
        return Integer.toString(shape.number() + 1);
    }
}
