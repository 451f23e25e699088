package parlour.games.dice.ui;

/** What a person can do in Push Your Luck, and the key for it. */
enum PushAction {
    ROLL("Space"),
    BANK("B");

    final String key;

    PushAction(String key) {
        this.key = key;
    }
}
