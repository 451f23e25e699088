package parlour.games.texty;

import java.util.List;
import java.util.Optional;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.MazeMap;
import parlour.games.texty.engine.MazeOptions;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.engine.Way;
import parlour.games.texty.pack.Packs;
import parlour.games.texty.simulation.Solver;

/** How many of the solver's commands decide nothing: taking, unlocking, wearing an upgrade, and any walk through a room already seen. */
public record Chores(int chores, int commands) {
    public static Chores ofSolver(MazeOptions options, int mazes) {
        int chores = 0;
        int commands = 0;
        for (int seed = 0; seed < mazes; seed++) {
            TextySetup setup =
                    TextySetup.generate(options, Difficulty.NORMAL, TextySetup.USUAL_SIZE, Packs.builtIn(), seed);
            TextyEngine engine = new TextyEngine(setup);
            for (Move move : Solver.moves(setup, seed)) {
                chores += isChore(move, engine) ? 1 : 0;
                commands++;
                engine.apply(List.of(move), event -> {});
            }
        }
        return new Chores(chores, commands);
    }

    public double share() {
        return (double) chores / commands;
    }

    private static boolean isChore(Move move, TextyEngine engine) {
        return switch (move.verb()) {
            case TAKE, UNLOCK, GO_TO -> true;
            case GO ->
                Optional.ofNullable(engine.beyond().get(Way.valueOf(move.what())))
                        .filter(MazeMap.Cell::visited)
                        .isPresent();
            case USE ->
                engine.sight().occupant().isEmpty()
                        && engine.hero().bag().stream()
                                .anyMatch(item -> item.name().equals(move.what()) && item.kind() != Item.Kind.POTION);
            default -> false;
        };
    }
}
