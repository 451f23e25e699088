package parlour.games.texty.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoublePredicate;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.Monster;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.simulation.Balance;

/**
 * How the scripted players fared in a pack.
 *
 * @param levels the easiest first
 * @param killers of the careful player, or if it never died of the reckless one; the deadliest first
 */
public record BalanceReport(List<Level> levels, List<Killer> killers, boolean carefulDied) {
    public static final int SEEDS = 200;

    /** The shares of the mazes, from 0 to 1, that each player got out of. */
    public record Level(Difficulty difficulty, double careful, double reckless) {}

    /** A monster, and how many runs it ended. */
    public record Killer(Monster monster, int deaths) {}

    /** {@code progress} hears the share that is done, and stops the survey by answering false. */
    public static Optional<BalanceReport> take(Pack pack, int seeds, DoublePredicate progress) {
        List<Level> levels = new ArrayList<>();
        Map<String, Integer> carefulDeaths = new TreeMap<>();
        Map<String, Integer> recklessDeaths = new TreeMap<>();
        for (Difficulty difficulty : Difficulty.values()) {
            int careful = 0;
            int reckless = 0;
            for (int seed = 0; seed < seeds; seed++) {
                careful += wins(Balance.play(pack, difficulty, true, seed), carefulDeaths);
                reckless += wins(Balance.play(pack, difficulty, false, seed), recklessDeaths);
                if (!progress.test((levels.size() + (seed + 1.0) / seeds) / Difficulty.values().length)) {
                    return Optional.empty();
                }
            }
            levels.add(new Level(difficulty, (double) careful / seeds, (double) reckless / seeds));
        }
        List<Killer> killers = (carefulDeaths.isEmpty() ? recklessDeaths : carefulDeaths)
                .entrySet().stream()
                        .map(killer -> new Killer(
                                pack.monsters().stream()
                                        .filter(monster -> monster.name().equals(killer.getKey()))
                                        .findFirst()
                                        .orElseThrow(),
                                killer.getValue()))
                        .sorted(Comparator.comparingInt(Killer::deaths).reversed())
                        .toList();
        return Optional.of(new BalanceReport(levels, killers, !carefulDeaths.isEmpty()));
    }

    private static int wins(Balance.Fate fate, Map<String, Integer> deaths) {
        fate.killer().ifPresent(name -> deaths.merge(name, 1, Integer::sum));
        return fate.escaped() ? 1 : 0;
    }
}
