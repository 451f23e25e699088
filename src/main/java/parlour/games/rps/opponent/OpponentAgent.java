package parlour.games.rps.opponent;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import parlour.core.Agent;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.games.rps.bot.Opponent;
import parlour.games.rps.bot.Reason;
import parlour.games.rps.engine.Exchange;
import parlour.games.rps.engine.RpsEngine;
import parlour.games.rps.engine.RpsInput;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Throw;
import parlour.match.Match;

/**
 * A match's opponent, kept level with its rounds. Going through them again leaves a resumed opponent as it would have
 * been, and lets a replay ask what it was thinking.
 */
public final class OpponentAgent implements Agent<RpsInput> {
    private final Opponent opponent;
    private final List<Exchange> exchanges;
    private int seen;
    private Throw planned;

    /** False once the record differs from this opponent's throws, as when another version played the match. */
    private boolean faithful = true;

    private boolean laid;
    private @Nullable Reason lastReason;

    public OpponentAgent(Match<RpsSetup, RpsInput, RpsEngine> match) {
        this(
                match.header().lineup().in(Seat.TWO),
                match.engine(),
                match.header().seed());
    }

    public OpponentAgent(Player computer, RpsEngine engine, long seed) {
        opponent = Opponents.of(computer, seed);
        exchanges = engine.exchanges();
        planned = opponent.next();
    }

    /** Why the computer threw as it did in the last round; empty if there is none, or its reasons are not these. */
    public Optional<Reason> lastReason() {
        catchUp();
        return Optional.ofNullable(lastReason);
    }

    @Override
    public Optional<RpsInput> nextInput() {
        catchUp();
        laid = true;
        return Optional.of(RpsInput.computer(planned));
    }

    /** The rounds that it must go through before it can throw or answer. */
    public int behind() {
        return exchanges.size() - seen;
    }

    /** Goes through a copy of the match's rounds, which is safe on any one thread while the match plays on. */
    public OpponentAgent recall(List<Exchange> rounds, BooleanSupplier cancelled) {
        while (seen < rounds.size() && !cancelled.getAsBoolean()) {
            Exchange exchange = rounds.get(seen++);
            faithful &= exchange.computer() == planned;
            lastReason = seen == rounds.size() && (faithful || laid) ? opponent.reason() : null;
            laid = false;
            opponent.observe(exchange.computer(), exchange.human());
            planned = opponent.next();
        }
        return this;
    }

    private void catchUp() {
        recall(exchanges, () -> false);
    }
}
