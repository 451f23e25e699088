package parlour.games.pong.terminal;

import parlour.games.pong.engine.PongSetup;
import parlour.terminal.PlayerOptions;
import parlour.terminal.SetupOptions;
import picocli.CommandLine.Mixin;

/** The options that describe a match of Pong. */
final class PongOptions implements SetupOptions<PongSetup> {
    @Mixin
    private final PlayerOptions players = new PlayerOptions();

    @Override
    public PongSetup setup(long seed) {
        return new PongSetup(players.lineup());
    }
}
