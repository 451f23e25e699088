package parlour.games.dice.ui;

/** What a person can do in Dice, and the key for it. */
enum DiceAction {
    ROLL("Space"),
    AUTO_PLAY("A"),
    FINISH("F");

    final String key;

    DiceAction(String key) {
        this.key = key;
    }
}
