package parlour.games.rps;

import java.util.List;
import java.util.Optional;
import parlour.core.Agent;
import parlour.core.Detail;
import parlour.core.Game;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.core.Rules;
import parlour.core.RulesKey;
import parlour.core.Seat;
import parlour.games.rps.engine.Exchange;
import parlour.games.rps.engine.OpponentKind;
import parlour.games.rps.engine.RpsEngine;
import parlour.games.rps.engine.RpsInput;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Throw;
import parlour.games.rps.opponent.OpponentAgent;

/** Scissor Stone Cloth: a person in the first seat against the computer in the second. */
public record RpsRules() implements Rules<RpsSetup, RpsInput, RpsEngine> {
    public static final String ID = "rps";

    public static final Game GAME = Game.of(new RpsRules(), new TwoPlayerRules());

    @Override
    public RulesKey key() {
        return new RulesKey(ID, RulesKey.CLASSIC, 1);
    }

    @Override
    public Class<RpsSetup> setupType() {
        return RpsSetup.class;
    }

    @Override
    public RpsEngine start(RpsSetup setup, long seed) {
        return new RpsEngine(setup);
    }

    @Override
    public Agent<RpsInput> computer(Player player, Seat seat, RpsEngine engine, long seed) {
        return new OpponentAgent(player, engine, seed);
    }

    @Override
    public List<Detail> details() {
        return Exchange.DETAILS;
    }

    @Override
    public String encode(List<RpsInput> inputs) {
        RpsInput move = inputs.get(0);
        return move.side().name() + " " + move.shape().name();
    }

    @Override
    public List<RpsInput> decode(String text) {
        String[] parts = text.split(" ", -1);
        if (parts.length != 2) {
            throw new IllegalArgumentException("Not a side and a throw: " + text);
        }
        return List.of(new RpsInput(RpsInput.Side.valueOf(parts[0]), Throw.valueOf(parts[1])));
    }

    /** Creature draws another habit. */
    @Override
    public MatchPlan<RpsSetup, RpsInput, RpsEngine> reseeded(MatchPlan<RpsSetup, RpsInput, RpsEngine> plan, long seed) {
        return plan(
                plan.setup(), plan.lineup().with(Seat.TWO, onSeed(plan.lineup().in(Seat.TWO), seed)), seed);
    }

    @Override
    public Optional<String> refusal(MatchPlan<RpsSetup, RpsInput, RpsEngine> plan) {
        Player second = plan.lineup().in(Seat.TWO);
        if (OpponentKind.of(second).isEmpty() || !plan.lineup().people().equals(List.of(Seat.ONE))) {
            return Optional.of("“players” must be a person and then one of the computer's opponents");
        }
        return OpponentKind.habitOf(second).equals(OpponentKind.habitOf(onSeed(second, plan.seed())))
                ? Optional.empty()
                : Optional.of("the opponent in “players” does not have the habit that “seed” gives it");
    }

    /** A rival is known by their habit, and keeps it. */
    private static Player onSeed(Player opponent, long seed) {
        return RpsPresets.rivalOf(opponent).isPresent()
                ? opponent
                : OpponentKind.of(opponent).orElseThrow().named(opponent.name(), seed);
    }
}
