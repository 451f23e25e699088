package parlour.games.texty.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import parlour.core.Outcome;
import parlour.core.Rng;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextyEvent;
import parlour.games.texty.engine.TextyGame;
import parlour.games.texty.engine.TextySetup;

/** Measures a pack by how often the scripted players get out of its mazes. */
public final class Balance {
    private static final int RIDDLES_KNOWN_PERCENT = 70;

    /** How a run ended. A player who neither escaped nor was killed had nowhere left to go. */
    public record Fate(boolean escaped, Optional<String> killer) {}

    private Balance() {}

    /** The share of seeds, from 0 to 1, that the careful or the reckless player wins at the usual size. */
    public static double winRate(Pack pack, Difficulty difficulty, boolean careful, int seeds) {
        return (double) LongStream.range(0, seeds)
                        .filter(seed -> play(pack, difficulty, careful, seed).escaped())
                        .count()
                / seeds;
    }

    public static Fate play(Pack pack, Difficulty difficulty, boolean careful, long seed) {
        TextyEngine engine = new TextyGame()
                .start(TextySetup.generate("Explorer", difficulty, TextySetup.USUAL_SIZE, pack, seed), seed);
        Explorer explorer = new Explorer(
                careful,
                question -> pack.riddles().stream()
                        .filter(riddle -> riddle.question().equals(question)
                                && Rng.stream(seed, question).below(100) < RIDDLES_KNOWN_PERCENT)
                        .findFirst()
                        .map(riddle -> riddle.answers().get(0)));
        List<String> killers = new ArrayList<>();
        // A harmless monster that cannot be hurt would keep the reckless player for ever.
        while (engine.outcome().isEmpty() && engine.moves() < 10_000) {
            Optional<Move> move = explorer.next(engine.sight(), engine.hero());
            if (move.isEmpty()) {
                break;
            }
            engine.refusal(move.get()).ifPresent(reason -> {
                throw new IllegalStateException(move.get() + ": " + reason);
            });
            engine.apply(move.get(), event -> {
                if (event instanceof TextyEvent.Encounter ended && ended.result() == TextyEvent.Result.DIED) {
                    killers.add(ended.opponent());
                }
            });
        }
        return new Fate(
                engine.outcome().equals(Optional.of(Outcome.ONE)),
                killers.stream().findFirst());
    }
}
