package parlour.games.texty;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import parlour.core.Agent;
import parlour.core.Detail;
import parlour.core.Game;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.core.Rules;
import parlour.core.RulesKey;
import parlour.core.Seat;
import parlour.games.texty.bot.ComputerHero;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.RiddleOrder;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextyEvent;
import parlour.games.texty.engine.TextyMode;
import parlour.games.texty.engine.TextySetup;

/** One mode of Texty, for one: an input is one command that is recorded, and a round is one fight, riddle or lock. */
public record TextyRules(TextyMode mode) implements Rules<TextySetup, Move, TextyEngine> {
    public static final String ID = "texty";

    public static final Game GAME = Game.of(new TextyRules(TextyMode.CLASSIC), new TextyRules(TextyMode.ADVENTURE));

    public static MatchPlan<TextySetup, Move, TextyEngine> plan(Player player, TextySetup setup, long seed) {
        return new TextyRules(setup.mode()).plan(setup, Lineup.of(player), seed);
    }

    @Override
    public RulesKey key() {
        return new RulesKey(ID, mode.name().toLowerCase(Locale.ROOT), 1);
    }

    @Override
    public int seats() {
        return 1;
    }

    @Override
    public Class<TextySetup> setupType() {
        return TextySetup.class;
    }

    /** The seed has done its work by now: it built the maze. */
    @Override
    public TextyEngine start(TextySetup setup, long seed) {
        return new TextyEngine(setup);
    }

    @Override
    public Agent<Move> computer(Player player, Seat seat, TextyEngine engine, long seed) {
        return ComputerHero.of(player).orElseThrow().agent(engine);
    }

    @Override
    public List<Detail> details() {
        return TextyEvent.Encounter.DETAILS;
    }

    @Override
    public String encode(List<Move> inputs) {
        Move move = inputs.get(0);
        return move.what().isEmpty() ? move.verb().name() : move.verb().name() + " " + move.what();
    }

    @Override
    public List<Move> decode(String text) {
        String[] parts = text.split(" ", 2);
        return List.of(new Move(Move.Verb.valueOf(parts[0]), parts.length == 2 ? parts[1] : ""));
    }

    @Override
    public MatchPlan<TextySetup, Move, TextyEngine> reseeded(MatchPlan<TextySetup, Move, TextyEngine> plan, long seed) {
        return plan(plan.setup().again(plan.setup().difficulty(), seed), plan.lineup(), seed);
    }

    @Override
    public boolean followsLastMatch() {
        return mode == TextyMode.ADVENTURE;
    }

    /** So that its riddles are not the last run's. */
    @Override
    public MatchPlan<TextySetup, Move, TextyEngine> following(
            MatchPlan<TextySetup, Move, TextyEngine> plan, long lastSeed) {
        return reseeded(plan, RiddleOrder.following(lastSeed, plan.seed(), plan.setup()));
    }

    @Override
    public Optional<String> refusal(MatchPlan<TextySetup, Move, TextyEngine> plan) {
        if (plan.lineup().people().isEmpty()
                && ComputerHero.of(plan.lineup().in(Seat.ONE)).isEmpty()) {
            return Optional.of("“players” must be one person");
        }

        if (plan.setup().mode() != mode) {
            return Optional.of("“setup.options” is not the match's mode");
        }
        return reseeded(plan, plan.seed()).setup().maze().equals(plan.setup().maze())
                ? Optional.empty()
                : Optional.of("“setup.maze” is not the maze that its seed, difficulty and pack give");
    }
}
