package parlour.games.texty.bot;

import java.util.Map;
import java.util.Optional;
import parlour.core.Agent;
import parlour.core.Player;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.TextyEngine;

/** The ways in which a computer makes a run of its own, the weakest first. */
public enum ComputerHero {
    /** Only ever attacks, and gives up every riddle. */
    RECKLESS,
    /** Defends and drinks, but gives up every riddle. */
    CAREFUL,
    /** Knows the answers too. */
    CLEVER;

    private static final String PARAMETER = "hero";

    /** A harmless monster that cannot be hurt would keep it for ever. */
    private static final int MOST_MOVES = 10_000;

    public static Optional<ComputerHero> of(Player player) {
        return player.parameter(PARAMETER, ComputerHero.class);
    }

    public Player named(String name) {
        return Player.computer("texty", name, Map.of(PARAMETER, name()));
    }

    /** For a run from its first room. It gives nothing once it has nowhere left to go. */
    public Agent<Move> agent(TextyEngine engine) {
        Explorer explorer = new Explorer(
                this == RECKLESS ? PlayStyle.RECKLESS : PlayStyle.CAREFUL,
                question -> engine.riddle()
                        .filter(riddle -> this == CLEVER)
                        .map(riddle -> riddle.answers().get(0)));
        return () -> engine.moves() < MOST_MOVES ? explorer.next(engine.sight(), engine.hero()) : Optional.empty();
    }
}
