package parlour.games.rps.ui;

import parlour.games.rps.engine.Throw;

/** What a person can do in Scissor Stone Cloth. */
enum RpsAction {
    THROW_SCISSOR(Throw.SCISSOR),
    THROW_STONE(Throw.STONE),
    THROW_CLOTH(Throw.CLOTH);

    final Throw shape;

    RpsAction(Throw shape) {
        this.shape = shape;
    }

    String key() {
        return Integer.toString(shape.number() + 1);
    }
}
