package parlour.games.dice.bot;

import java.util.Map;
import java.util.Optional;
import parlour.core.Player;
import parlour.games.dice.engine.PushMove;
import parlour.games.dice.engine.PushPosition;

/** A computer player of Push Your Luck that banks any pot of this size, whatever the score. */
public record PotLimit(int pot) {
    private static final String PARAMETER = "banksAt";

    public static Optional<PotLimit> of(Player player) {
        return Optional.ofNullable(player.parameters().get(PARAMETER))
                .filter(pot -> pot.matches("[1-9][0-9]{0,3}"))
                .map(pot -> new PotLimit(Integer.parseInt(pot)));
    }

    public Player named(String name) {
        return Player.computer("dice", name, Map.of(PARAMETER, Integer.toString(pot)));
    }

    public PushMove choose(PushPosition position) {
        return position.pot() >= pot ? PushMove.BANK : PushMove.ROLL;
    }
}
