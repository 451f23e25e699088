package parlour.games.texty.simulation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.games.texty.TextyRules;
import parlour.games.texty.engine.AdventureTactics;
import parlour.games.texty.engine.FloorPlan;
import parlour.games.texty.engine.Hero;
import parlour.games.texty.engine.MazeMap;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.Sight;
import parlour.games.texty.engine.Tactics;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.engine.Way;
import parlour.match.Match;
import parlour.match.MatchRunner;

/** Wins any maze, by walking the tour that it was built along. */
public final class Solver {
    private final MatchRunner<TextySetup, Move, TextyEngine> runner;
    private final TextyEngine engine;
    private final FloorPlan plan;
    private final List<Move> moves = new ArrayList<>();
    private int room;
    private int heading;

    private Solver(TextySetup setup, long seed) {
        Match<TextySetup, Move, TextyEngine> match =
                Match.unsaved(TextyRules.plan(Player.person("Solver"), setup, seed));
        runner = new MatchRunner<>(match);
        engine = match.engine();
        plan = setup.maze().plan();
        room = plan.start();
        heading = plan.firstHeading();
    }

    /** What to type, a line at a time. */
    public static List<String> commands(TextySetup setup, long seed) {
        return moves(setup, seed).stream().map(Move::command).toList();
    }

    public static List<Move> moves(TextySetup setup, long seed) {
        Solver solver = new Solver(setup, seed);
        solver.clearRoom();
        List<Integer> tour =
                solver.plan.tour(room -> setup.maze().chambers().get(room).optional());
        if (solver.engine.adventure()) {
            solver.visitNewRooms(tour);
        } else {
            tour.forEach(solver::walk);
            solver.makeForTheExit();
        }
        solver.play(Move.go(Way.FORWARD));
        return List.copyOf(solver.moves);
    }

    /** Adventure's {@code go to} saves walking back. */
    private void visitNewRooms(List<Integer> tour) {
        Set<Integer> seen = new HashSet<>(Set.of(room));
        int next = room;
        for (int toward : tour) {
            next = plan.next(next, toward);
            if (seen.add(next)) {
                goTo(next);
            }
        }
        goTo(plan.exit());
    }

    private void goTo(int target) {
        String label = MazeMap.label(target, plan.size());
        List<Way> ways = engine.wayTo(label).orElseThrow();
        play(ways.size() == 1 ? Move.go(ways.get(0)) : new Move(Move.Verb.GO_TO, label));
        clearRoom();
    }

    private void makeForTheExit() {
        int[] distance = plan.distances(plan.exit());
        while (room != plan.exit()) {
            walk(IntStream.range(0, 4)
                    .filter(way -> plan.door(room, way) && distance[plan.next(room, way)] < distance[room])
                    .findFirst()
                    .orElseThrow());
        }
    }

    private void walk(int toward) {
        play(Move.go(Way.turning(toward - heading)));
        heading = toward;
        room = plan.next(room, toward);
        clearRoom();
    }

    private void clearRoom() {
        Hero hero = engine.hero();
        Sight sight = engine.sight();
        for (; sight.occupant().isPresent(); sight = engine.sight()) {
            if (sight.occupant().get() instanceof Sight.Foe foe) {
                play(engine.adventure() ? AdventureTactics.fight(hero, foe) : Tactics.fight(hero, foe));
            } else {
                play(engine.riddle()
                        .map(riddle ->
                                Move.saying(Move.Verb.ANSWER, riddle.answers().get(0)))
                        .orElse(Move.of(Move.Verb.UNLOCK)));
            }
        }
        if (!sight.floor().isEmpty()) {
            play(Move.of(Move.Verb.TAKE));
        }
        Supplier<Optional<Move>> prepare = () -> engine.adventure() ? Tactics.mend(hero) : Tactics.prepare(hero);
        for (Optional<Move> move = prepare.get(); move.isPresent(); move = prepare.get()) {
            play(move.get());
        }
    }

    private void play(Move move) {
        if (runner.play(Seat.ONE, move).isPresent()) {
            throw new IllegalStateException("This maze was not built to be won: " + move + " in room "
                    + engine.sight().room());
        }
        moves.add(move);
    }
}
