package parlour.games.rps;

import java.util.Map;
import parlour.core.Seat;
import parlour.games.rps.engine.RpsEngine;
import parlour.games.rps.engine.RpsInput;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Throw;
import parlour.games.rps.opponent.OpponentAgent;
import parlour.match.Match;
import parlour.match.MatchRunner;

/** Throws for the person, against the match's computer. */
public final class Duel {
    private final MatchRunner<RpsSetup, RpsInput, RpsEngine> runner;

    private final OpponentAgent opponent;

    public Duel(Match<RpsSetup, RpsInput, RpsEngine> match) {
        opponent = new OpponentAgent(match);
        runner = new MatchRunner<>(match, Map.of(Seat.TWO, opponent));
        runner.run();
    }

    public OpponentAgent opponent() {
        return opponent;
    }

    public void play(Throw shape) {
        runner.play(Seat.ONE, RpsInput.human(shape));
    }
}
