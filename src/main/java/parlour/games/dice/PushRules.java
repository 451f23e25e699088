package parlour.games.dice;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import parlour.core.Agent;
import parlour.core.Detail;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.core.Rules;
import parlour.core.RulesKey;
import parlour.core.Seat;
import parlour.games.dice.bot.PotLimit;
import parlour.games.dice.bot.Temper;
import parlour.games.dice.engine.PushEngine;
import parlour.games.dice.engine.PushMove;
import parlour.games.dice.engine.PushPosition;
import parlour.games.dice.engine.PushRound;
import parlour.games.dice.engine.PushSetup;

/** Push Your Luck: roll for a growing pot, or bank it. */
public record PushRules() implements Rules<PushSetup, PushMove, PushEngine> {
    public static MatchPlan<PushSetup, PushMove, PushEngine> plan(Lineup players, long seed) {
        return new PushRules().plan(new PushSetup(PushSetup.USUAL_TARGET), players, seed);
    }

    @Override
    public RulesKey key() {
        return new RulesKey(DiceRules.ID, "push", 1);
    }

    @Override
    public Class<PushSetup> setupType() {
        return PushSetup.class;
    }

    @Override
    public PushEngine start(PushSetup setup, long seed) {
        return new PushEngine(setup, seed);
    }

    @Override
    public Agent<PushMove> computer(Player player, Seat seat, PushEngine engine, long seed) {
        Function<PushPosition, PushMove> choice = choiceOf(player).orElseThrow();
        return () -> Optional.of(choice.apply(engine.position()));
    }

    @Override
    public List<Detail> details() {
        return PushRound.DETAILS;
    }

    @Override
    public String encode(List<PushMove> moves) {
        return moves.get(0).name();
    }

    @Override
    public List<PushMove> decode(String text) {
        return List.of(PushMove.valueOf(text));
    }

    @Override
    public Optional<String> refusal(MatchPlan<PushSetup, PushMove, PushEngine> plan) {
        return plan.lineup().players().stream()
                        .anyMatch(
                                player -> player.computer() && choiceOf(player).isEmpty())
                ? Optional.of("“players” has a computer with no temper")
                : Optional.empty();
    }

    private static Optional<Function<PushPosition, PushMove>> choiceOf(Player computer) {
        return Temper.of(computer)
                .<Function<PushPosition, PushMove>>map(temper -> temper::choose)
                .or(() -> PotLimit.of(computer).map(limit -> limit::choose));
    }
}
