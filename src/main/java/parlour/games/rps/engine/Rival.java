package parlour.games.rps.engine;

import parlour.core.Player;

/** The computer players that a person can choose to face. */
public enum Rival {
    RANDOM("Random"),
    CREATURE("Creature"),
    READER("Reader"),
    ORACLE("Oracle");

    private final String playerName;

    Rival(String playerName) {
        this.playerName = playerName;
    }

    public Player player() {
        return Player.computer(playerName);
    }
}
