package parlour.games.texty.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.core.Agent;
import parlour.core.Game;
import parlour.core.MatchPlan;
import parlour.core.Rng;
import parlour.core.Seat;
import parlour.games.texty.Dungeons;
import parlour.games.texty.TextyRules;
import parlour.games.texty.bot.Explorer;
import parlour.games.texty.bot.PlayStyle;
import parlour.games.texty.pack.Packs;
import parlour.match.GameContract;
import parlour.match.Plans;

class TextyContractTest extends GameContract<TextySetup, Move, TextyEngine> {
    @Override
    protected Game game() {
        return TextyRules.GAME;
    }

    @Override
    protected MatchPlan<TextySetup, Move, TextyEngine> anyPlan(Rng rng) {
        long seed = rng.nextLong();
        return Plans.texty(
                TextySetup.generate(
                        rng.pick(List.of(MazeOptions.CLASSIC, MazeOptions.ADVENTURE)),
                        rng.pick(List.of(Difficulty.values())),
                        rng.between(3, 6),
                        Dungeons.PACK,
                        seed),
                seed);
    }

    @Override
    protected Agent<Move> anyPlayer(Seat seat, TextyEngine engine, Rng rng) {
        Explorer explorer = new Explorer(
                engine.adventure() ? PlayStyle.TACTICAL : PlayStyle.CAREFUL,
                question -> Optional.of(rng.pick(List.of("lighthouse", "map", "_12_ no idea")))
                        .filter(guess -> rng.below(5) > 0));
        return () -> Optional.of(
                rng.below(10) == 0
                        ? Move.of(Move.Verb.HINT)
                        : explorer.next(engine.sight(), engine.hero()).orElse(Move.saying(Move.Verb.MARK, "stuck")));
    }

    @Override
    protected List<Move> illegalInputs(TextyEngine engine) {
        return List.of(
                new Move(Move.Verb.GO, "UP"),
                new Move(Move.Verb.GO_TO, "Z99"),
                new Move(Move.Verb.USE, "wand"),
                new Move(Move.Verb.TAKE, "wand"),
                new Move(Move.Verb.ANSWER, "?"));
    }

    @Override
    protected int steps() {
        return 150;
    }

    @Override
    protected boolean scoresOnlyInRounds() {
        return false;
    }

    @Override
    protected Map<String, MatchPlan<TextySetup, Move, TextyEngine>> goldenPlans() {
        TextySetup latest = TextySetup.generate(Difficulty.NORMAL, 4, Dungeons.PACK, 2026);
        TextySetup first = new TextySetup(latest.difficulty(), latest.pack(), latest.maze(), Marking.FIRST);
        return Map.of(
                "small",
                Plans.texty(first, 2026),
                "small-marking-2",
                Plans.texty(latest, 2026),
                "adventure",
                Plans.texty(
                        TextySetup.generate(MazeOptions.ADVENTURE, Difficulty.NORMAL, 5, Packs.builtIn(), 2026), 2026));
    }
}
