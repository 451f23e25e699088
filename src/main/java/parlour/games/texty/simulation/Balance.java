package parlour.games.texty.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import parlour.core.Agent;
import parlour.core.Outcome;
import parlour.core.Player;
import parlour.core.Rng;
import parlour.core.Seat;
import parlour.games.texty.TextyRules;
import parlour.games.texty.bot.Explorer;
import parlour.games.texty.bot.PlayStyle;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.MazeOptions;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextyEvent;
import parlour.games.texty.engine.TextySetup;
import parlour.match.Match;
import parlour.match.MatchRunner;

/** Measures a pack by how often the scripted players get out of its mazes. */
public final class Balance {
    private static final int RIDDLES_KNOWN_PERCENT = 70;

    /** How a run ended. A player who neither escaped nor was killed had nowhere left to go. */
    public record Fate(boolean escaped, Optional<String> killer) {}

    private Balance() {}

    /** The share of seeds, from 0 to 1, that a scripted player wins at the usual size. */
    public static double winRate(Pack pack, Difficulty difficulty, PlayStyle style, int seeds) {
        return (double) LongStream.range(0, seeds)
                        .filter(seed -> play(pack, difficulty, style, seed).escaped())
                        .count()
                / seeds;
    }

    public static Fate play(Pack pack, Difficulty difficulty, PlayStyle style, long seed) {
        MazeOptions options =
                style == PlayStyle.PLAIN || style == PlayStyle.TACTICAL ? MazeOptions.ADVENTURE : MazeOptions.CLASSIC;
        TextySetup setup = TextySetup.generate(options, difficulty, TextySetup.USUAL_SIZE, pack, seed);
        Match<TextySetup, Move, TextyEngine> match =
                Match.unsaved(TextyRules.plan(Player.person("Explorer"), setup, seed));
        TextyEngine engine = match.engine();
        Explorer explorer = new Explorer(
                style,
                question -> pack.riddles().stream()
                        .filter(riddle -> riddle.question().equals(question)
                                && Rng.stream(seed, question).below(100) < RIDDLES_KNOWN_PERCENT)
                        .findFirst()
                        .map(riddle -> riddle.answers().get(0)));
        List<String> killers = new ArrayList<>();
        match.listen(event -> {
            if (event instanceof TextyEvent.Encounter ended && ended.result() == TextyEvent.Result.DIED) {
                killers.add(ended.opponent());
            }
        });
        // A harmless monster that cannot be hurt would keep the reckless player for ever.
        Agent<Move> player =
                () -> engine.moves() < 10_000 ? explorer.next(engine.sight(), engine.hero()) : Optional.empty();
        new MatchRunner<>(match, Map.of(Seat.ONE, player)).run();
        return new Fate(
                engine.outcome().equals(Optional.of(Outcome.ONE)),
                killers.stream().findFirst());
    }
}
