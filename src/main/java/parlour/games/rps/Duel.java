package parlour.games.rps;

import parlour.games.rps.engine.Move;
import parlour.games.rps.engine.RpsEngine;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Throw;
import parlour.match.Match;

/** Seats the computer at a match, so that its throw is always down before the person chooses. */
public final class Duel {
    private final Match<RpsSetup, Move, RpsEngine> match;
    private final Mind mind;

    public Duel(Match<RpsSetup, Move, RpsEngine> match) {
        this.match = match;
        mind = new Mind(match);
        layFaceDown();
    }

    public Mind mind() {
        return mind;
    }

    /** Plays the person's throw. Listeners to the match hear the exchange. */
    public void play(Throw shape) {
        if (match.play(Move.human(shape)).isEmpty()) {
            layFaceDown();
        }
    }

    private void layFaceDown() {
        // A throw that was down when the match was saved stands.
        if (!match.over() && match.engine().turn() == Move.Side.COMPUTER) {
            match.play(Move.computer(mind.lay()));
        }
    }
}
