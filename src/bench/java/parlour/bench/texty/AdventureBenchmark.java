package parlour.bench.texty;

import java.util.List;
import java.util.Locale;
import parlour.games.texty.Chores;
import parlour.games.texty.bot.PlayStyle;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.MazeOptions;
import parlour.games.texty.pack.Packs;
import parlour.games.texty.simulation.Balance;

/** How often Adventure's scripted players get out, and what the solver's commands are spent on. */
public final class AdventureBenchmark {
    private static final int MAZES = 1_000;

    private AdventureBenchmark() {}

    public static void main(String[] arguments) {
        for (Difficulty difficulty : Difficulty.values()) {
            System.out.printf(
                    Locale.ROOT,
                    "%-6s tactical %.1f%%, plain %.1f%%%n",
                    difficulty,
                    100 * Balance.winRate(Packs.builtIn(), difficulty, PlayStyle.TACTICAL, MAZES),
                    100 * Balance.winRate(Packs.builtIn(), difficulty, PlayStyle.PLAIN, MAZES));
        }
        for (MazeOptions options : List.of(MazeOptions.ADVENTURE, MazeOptions.CLASSIC)) {
            Chores chores = Chores.ofSolver(options, MAZES);
            System.out.printf(
                    Locale.ROOT,
                    "%-9s %.0f commands a maze, %.1f%% of them chores or retraced steps%n",
                    options.mode(),
                    (double) chores.commands() / MAZES,
                    100 * chores.share());
        }
    }
}
