package parlour.games.rps;

import parlour.games.rps.bot.Opponent;
import parlour.games.rps.engine.Exchange;
import parlour.games.rps.engine.Move;
import parlour.games.rps.engine.RpsEngine;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Throw;
import parlour.match.Match;

/** Seats the computer at a match, so that its throw is always down before the person chooses. */
public final class Duel {
    private final Match<RpsSetup, Move, RpsEngine> match;
    private final Opponent opponent;

    public Duel(Match<RpsSetup, Move, RpsEngine> match) {
        this.match = match;
        opponent = Opponent.of(match.header().setup().opponent(), match.header().seed());
        // Living through the earlier rounds again leaves a resumed opponent as it would have been.
        for (Exchange past : match.engine().exchanges()) {
            opponent.next();
            opponent.observe(past.computer(), past.human());
        }
        match.listen(event -> {
            if (event instanceof Exchange exchange) {
                opponent.observe(exchange.computer(), exchange.human());
            }
        });
        layFaceDown();
    }

    /** Plays the person's throw. Listeners to the match hear the exchange. */
    public void play(Throw shape) {
        if (match.play(Move.human(shape)).isEmpty()) {
            layFaceDown();
        }
    }

    private void layFaceDown() {
        Throw next = opponent.next();
        // A throw that was down when the match was saved stands.
        if (!match.over() && match.engine().turn() == Move.Side.COMPUTER) {
            match.play(Move.computer(next));
        }
    }
}
