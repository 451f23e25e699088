package parlour.games.dice.bot;

import java.util.Map;
import java.util.Optional;
import parlour.core.Player;
import parlour.games.dice.engine.PushMove;
import parlour.games.dice.engine.PushPosition;

/** The computer players of Push Your Luck, the easiest first. */
public enum Temper {
    /** Banks the first pot that is worth anything. */
    TIMID("Timid"),
    /** Holds out for a great pot, and so loses most of them. */
    BOLD("Bold"),
    PERFECT("Perfect");

    private static final String PARAMETER = "temper";
    private static final PotLimit TIMID_POT = new PotLimit(150);
    private static final PotLimit BOLD_POT = new PotLimit(800);

    private final String playerName;

    Temper(String playerName) {
        this.playerName = playerName;
    }

    /** Empty for a person. */
    public static Optional<Temper> of(Player player) {
        return player.parameter(PARAMETER, Temper.class);
    }

    public Player player() {
        return named(playerName);
    }

    public Player named(String name) {
        return Player.computer("dice", name, Map.of(PARAMETER, name()));
    }

    public PushMove choose(PushPosition position) {
        return switch (this) {
            case TIMID -> TIMID_POT.choose(position);
            case BOLD -> BOLD_POT.choose(position);
            case PERFECT ->
                position.canBank() ? BestPlay.solved().chances(position).best() : PushMove.ROLL;
        };
    }
}
