package parlour.games.rps.engine;

import java.util.List;
import parlour.core.Detail;
import parlour.core.Game;
import parlour.core.Lineup;

/** Scissor Stone Cloth: one person against the computer. */
public final class RpsGame implements Game<RpsSetup, Move, RpsEngine> {
    @Override
    public String id() {
        return "rps";
    }

    @Override
    public int rulesVersion() {
        return 1;
    }

    @Override
    public Class<RpsSetup> setupType() {
        return RpsSetup.class;
    }

    @Override
    public Lineup lineup(RpsSetup setup) {
        return setup.lineup();
    }

    @Override
    public RpsEngine start(RpsSetup setup, long seed) {
        return new RpsEngine(setup);
    }

    @Override
    public RpsSetup reseeded(RpsSetup setup, long seed) {
        return RpsSetup.of(setup.player(), setup.opponent(), setup.firstTo(), seed);
    }

    @Override
    public List<Detail> details() {
        return Exchange.DETAILS;
    }

    @Override
    public String encode(Move move) {
        return move.side().name() + " " + move.shape().name();
    }

    @Override
    public Move decode(String text) {
        String[] parts = text.split(" ", -1);
        if (parts.length != 2) {
            throw new IllegalArgumentException("Not a side and a throw: " + text);
        }
        return new Move(Move.Side.valueOf(parts[0]), Throw.valueOf(parts[1]));
    }
}
