package parlour.games.texty.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoublePredicate;
import parlour.games.texty.bot.PlayStyle;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.Monster;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.TextyMode;
import parlour.games.texty.simulation.Balance;

/**
 * How the scripted players fared in a pack.
 *
 * @param levels the easiest first
 * @param killers of the better player, or if it never died of the weaker one; the deadliest first
 */
public record BalanceReport(List<Level> levels, List<Killer> killers, boolean betterDied) {
    public static final int SEEDS = 200;

    /** The shares of the mazes, from 0 to 1, that each player got out of. */
    public record Level(Difficulty difficulty, double better, double weaker) {}

    /** A monster, and how many runs it ended. */
    public record Killer(Monster monster, int deaths) {}

    /** {@code progress} hears the share that is done, and stops the survey by answering false. */
    public static Optional<BalanceReport> take(Pack pack, TextyMode mode, int seeds, DoublePredicate progress) {
        List<Level> levels = new ArrayList<>();
        Map<String, Integer> betterDeaths = new TreeMap<>();
        Map<String, Integer> weakerDeaths = new TreeMap<>();
        for (Difficulty difficulty : Difficulty.values()) {
            int better = 0;
            int weaker = 0;
            for (int seed = 0; seed < seeds; seed++) {
                better += wins(Balance.play(pack, difficulty, PlayStyle.betterIn(mode), seed), betterDeaths);
                weaker += wins(Balance.play(pack, difficulty, PlayStyle.weakerIn(mode), seed), weakerDeaths);
                if (!progress.test((levels.size() + (seed + 1.0) / seeds) / Difficulty.values().length)) {
                    return Optional.empty();
                }
            }
            levels.add(new Level(difficulty, (double) better / seeds, (double) weaker / seeds));
        }
        List<Killer> killers = (betterDeaths.isEmpty() ? weakerDeaths : betterDeaths)
                .entrySet().stream()
                        .map(killer -> new Killer(
                                pack.monsters().stream()
                                        .filter(monster -> monster.name().equals(killer.getKey()))
                                        .findFirst()
                                        .orElseThrow(),
                                killer.getValue()))
                        .sorted(Comparator.comparingInt(Killer::deaths).reversed())
                        .toList();
        return Optional.of(new BalanceReport(levels, killers, !betterDeaths.isEmpty()));
    }

    private static int wins(Balance.Fate fate, Map<String, Integer> deaths) {
        fate.killer().ifPresent(name -> deaths.merge(name, 1, Integer::sum));
        return fate.escaped() ? 1 : 0;
    }
}
