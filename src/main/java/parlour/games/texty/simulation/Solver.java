package parlour.games.texty.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.games.texty.TextyRules;
import parlour.games.texty.engine.FloorPlan;
import parlour.games.texty.engine.Hero;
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
    private final List<String> lines = new ArrayList<>();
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
        Solver solver = new Solver(setup, seed);
        solver.clearRoom();
        setup.maze()
                .plan()
                .tour(room -> setup.maze().chambers().get(room).optional())
                .forEach(solver::walk);
        solver.makeForTheExit();
        return List.copyOf(solver.lines);
    }

    private void makeForTheExit() {
        int[] distance = plan.distances(plan.exit());
        while (room != plan.exit()) {
            walk(IntStream.range(0, 4)
                    .filter(way -> plan.door(room, way) && distance[plan.next(room, way)] < distance[room])
                    .findFirst()
                    .orElseThrow());
        }
        play(Move.go(Way.FORWARD));
    }

    private void walk(int toward) {
        play(Move.go(Way.turning(toward - heading)));
        heading = toward;
        room = plan.next(room, toward);
        clearRoom();
    }

    private void clearRoom() {
        Sight sight = engine.sight();
        for (; sight.occupant().isPresent(); sight = engine.sight()) {
            play(
                    sight.occupant().get() instanceof Sight.Foe foe
                            ? Tactics.fight(engine.hero(), foe)
                            : engine.riddle()
                                    .map(riddle -> Move.saying(
                                            Move.Verb.ANSWER, riddle.answers().get(0)))
                                    .orElse(Move.of(Move.Verb.UNLOCK)));
        }
        if (!sight.floor().isEmpty()) {
            play(Move.of(Move.Verb.TAKE));
        }
        Hero hero = engine.hero();
        for (Optional<Move> move = Tactics.prepare(hero); move.isPresent(); move = Tactics.prepare(hero)) {
            play(move.get());
        }
    }

    private void play(Move move) {
        if (runner.play(Seat.ONE, move).isPresent()) {
            throw new IllegalStateException("This maze was not built to be won: " + move + " in room " + room);
        }

        lines.add(move.command());
    }
}
