package parlour.games.texty.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import parlour.core.Rng;
import parlour.games.texty.Dungeons;
import parlour.games.texty.bot.Explorer;
import parlour.match.GameContract;

class TextyContractTest extends GameContract<TextySetup, Move, TextyEngine> {
    @Override
    protected TextyGame game() {
        return new TextyGame();
    }

    @Override
    protected TextySetup anySetup(Rng rng) {
        return TextySetup.generate(
                "Ana", rng.pick(List.of(Difficulty.values())), rng.between(3, 6), Dungeons.PACK, rng.nextLong());
    }

    @Override
    protected Supplier<Move> anyPlayers(TextySetup setup, TextyEngine engine, Rng rng) {
        Explorer explorer = new Explorer(
                true,
                question -> Optional.of(rng.pick(List.of("lighthouse", "map", "_12_ no idea")))
                        .filter(guess -> rng.below(5) > 0));
        return () -> explorer.next(engine.sight(), engine.hero()).orElse(Move.saying(Move.Verb.MARK, "stuck"));
    }

    @Override
    protected List<Move> illegalInputs(TextyEngine engine) {
        return List.of(
                new Move(Move.Verb.GO, "UP"),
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
    protected Map<String, TextySetup> goldenSetups() {
        return Map.of("small", TextySetup.generate("Ana", Difficulty.NORMAL, 4, Dungeons.PACK, 2026));
    }
}
