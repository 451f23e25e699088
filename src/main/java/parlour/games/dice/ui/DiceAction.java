package parlour.games.dice.ui;

import parlour.gamepad.PadControl;

/** What a person can do in Dice, and the key and the gamepad's button for it. */
enum DiceAction {
    ROLL("Space", PadControl.SOUTH),
    AUTO_PLAY("A", PadControl.NORTH),
    FINISH("F", PadControl.WEST);

    final String key;
    final PadControl pad;

    DiceAction(String key, PadControl pad) {
        this.key = key;
        this.pad = pad;
    }
}
