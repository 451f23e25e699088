package parlour.games.dice;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.core.Agent;
import parlour.core.Detail;
import parlour.core.Game;
import parlour.core.Player;
import parlour.core.Rules;
import parlour.core.RulesKey;
import parlour.core.Seat;
import parlour.games.dice.engine.DiceEngine;
import parlour.games.dice.engine.DiceInput;
import parlour.games.dice.engine.DiceSetup;
import parlour.games.dice.engine.Roll;

/** Classic Dice: two players take turns to risk a stake on one die. */
public record DiceRules() implements Rules<DiceSetup, DiceInput, DiceEngine> {
    public static final String ID = "dice";

    public static final Game GAME = Game.of(new DiceRules(), new PushRules());

    /** There is only one computer player, since a roll leaves nothing to decide. */
    public static final Player COMPUTER = computerNamed("Computer");

    private static final Agent<DiceInput> ROLLS = () -> Optional.of(DiceInput.ROLL);

    /** A person has nothing to decide either, so each step of a runner is one roll, whoever has the die. */
    public static final Map<Seat, Agent<DiceInput>> BOTH_ROLL = Map.of(Seat.ONE, ROLLS, Seat.TWO, ROLLS);

    public static Player computerNamed(String name) {
        return Player.computer(ID, name, Map.of());
    }

    @Override
    public RulesKey key() {
        return new RulesKey(ID, RulesKey.CLASSIC, 1);
    }

    @Override
    public Class<DiceSetup> setupType() {
        return DiceSetup.class;
    }

    @Override
    public DiceEngine start(DiceSetup setup, long seed) {
        return new DiceEngine(setup, seed);
    }

    @Override
    public Agent<DiceInput> computer(Player player, Seat seat, DiceEngine engine, long seed) {
        return ROLLS;
    }

    @Override
    public List<Detail> details() {
        return Roll.DETAILS;
    }

    @Override
    public String encode(List<DiceInput> inputs) {
        return inputs.get(0).name();
    }

    @Override
    public List<DiceInput> decode(String text) {
        return List.of(DiceInput.valueOf(text));
    }
}
