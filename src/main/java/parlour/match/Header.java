package parlour.match;

import java.time.Instant;
import parlour.core.Engine;
import parlour.core.Game;
import parlour.core.Lineup;

/**
 * Everything that is fixed when a match starts.
 *
 * @param id unique across machines
 * @param game the game under the rules that this match is played by
 */
public record Header<S, I, E extends Engine<I>>(String id, Game<S, I, E> game, S setup, long seed, Instant startedAt) {
    public Lineup lineup() {
        return game.lineup(setup);
    }
}
