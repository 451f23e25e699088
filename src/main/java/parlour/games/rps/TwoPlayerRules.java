package parlour.games.rps;

import java.util.List;
import java.util.Optional;
import parlour.core.Agent;
import parlour.core.Detail;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.core.Rules;
import parlour.core.RulesKey;
import parlour.core.Seat;
import parlour.games.rps.bot.Opponent;
import parlour.games.rps.engine.OpponentKind;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Showdown;
import parlour.games.rps.engine.Throw;
import parlour.games.rps.engine.TwoPlayerEngine;
import parlour.games.rps.opponent.Opponents;

/** Scissor Stone Cloth between two people at one keyboard, or two computers at a games night. */
public record TwoPlayerRules() implements Rules<RpsSetup, Throw, TwoPlayerEngine> {
    @Override
    public RulesKey key() {
        return new RulesKey(RpsRules.ID, "two-player", 1);
    }

    @Override
    public Class<RpsSetup> setupType() {
        return RpsSetup.class;
    }

    @Override
    public TwoPlayerEngine start(RpsSetup setup, long seed) {
        return new TwoPlayerEngine(setup);
    }

    @Override
    public Agent<Throw> computer(Player player, Seat seat, TwoPlayerEngine engine, long seed) {
        Opponent opponent = Opponents.of(player, seed + seat.number());
        List<Showdown> rounds = engine.rounds();
        return () -> {
            if (!rounds.isEmpty()) {
                Showdown last = rounds.get(rounds.size() - 1);
                opponent.observe(seat.pick(last.one(), last.two()), seat.pick(last.two(), last.one()));
            }
            return Optional.of(opponent.next());
        };
    }

    @Override
    public List<Detail> details() {
        return Showdown.DETAILS;
    }

    @Override
    public String encode(List<Throw> shapes) {
        return shapes.get(0).name() + " " + shapes.get(1).name();
    }

    @Override
    public List<Throw> decode(String text) {
        String[] shapes = text.split(" ", -1);
        if (shapes.length != 2) {
            throw new IllegalArgumentException("Not two throws: " + text);
        }
        return List.of(Throw.valueOf(shapes[0]), Throw.valueOf(shapes[1]));
    }

    @Override
    public Optional<String> refusal(MatchPlan<RpsSetup, Throw, TwoPlayerEngine> plan) {
        boolean computers = plan.lineup().players().stream()
                .allMatch(player -> OpponentKind.of(player)
                        .filter(kind -> kind != OpponentKind.CREATURE
                                || OpponentKind.habitOf(player).isPresent())
                        .isPresent());
        return computers || plan.lineup().people().size() == 2
                ? Optional.empty()
                : Optional.of("“players” must be two people, or two computers");
    }
}
