package parlour.games.dice.engine;

import java.util.List;
import parlour.core.Detail;
import parlour.core.Game;
import parlour.core.Lineup;

/** Dice: two players take turns to risk a stake on one die. */
public final class DiceGame implements Game<DiceSetup, DiceInput, DiceEngine> {
    @Override
    public String id() {
        return "dice";
    }

    @Override
    public int rulesVersion() {
        return 1;
    }

    @Override
    public Class<DiceSetup> setupType() {
        return DiceSetup.class;
    }

    @Override
    public Lineup lineup(DiceSetup setup) {
        return setup.players();
    }

    @Override
    public DiceEngine start(DiceSetup setup, long seed) {
        return new DiceEngine(setup, seed);
    }

    @Override
    public List<Detail> details() {
        return Roll.DETAILS;
    }

    @Override
    public String encode(DiceInput input) {
        return input.name();
    }

    @Override
    public DiceInput decode(String text) {
        return DiceInput.valueOf(text);
    }
}
