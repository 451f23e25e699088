package parlour.games.dice.ui;

import parlour.gamepad.PadControl;

/** What a person can do in Push Your Luck, and the key and the gamepad's button for it. */
enum PushAction {
    ROLL("Space", PadControl.SOUTH),
    BANK("B", PadControl.WEST);

    final String key;
    final PadControl pad;

    PushAction(String key, PadControl pad) {
        this.key = key;
        this.pad = pad;
    }
}
