package parlour.games.pong.engine;

import java.util.List;
import parlour.core.Detail;
import parlour.core.Game;
import parlour.core.Lineup;

/** Pong: an input is one tick, and a round is one point. */
public final class PongGame implements Game<PongSetup, Controls, PongEngine> {
    @Override
    public String id() {
        return "pong";
    }

    @Override
    public int rulesVersion() {
        return 1;
    }

    @Override
    public Class<PongSetup> setupType() {
        return PongSetup.class;
    }

    @Override
    public Lineup lineup(PongSetup setup) {
        return setup.players();
    }

    @Override
    public PongEngine start(PongSetup setup, long seed) {
        return new PongEngine(setup, seed);
    }

    @Override
    public List<Detail> details() {
        return PongEvent.Point.DETAILS;
    }

    @Override
    public String encode(Controls controls) {
        return controls.a().x() + " " + controls.a().y() + " " + controls.b().x() + " "
                + controls.b().y();
    }

    @Override
    public Controls decode(String text) {
        String[] speeds = text.split(" ", -1);
        if (speeds.length != 4) {
            throw new IllegalArgumentException("Not four speeds: " + text);
        }
        return new Controls(
                new Steer(Integer.parseInt(speeds[0]), Integer.parseInt(speeds[1])),
                new Steer(Integer.parseInt(speeds[2]), Integer.parseInt(speeds[3])));
    }

    /** Half a second, so that with the write itself a crash loses less than one. */
    @Override
    public int inputsPerSave() {
        return Field.TICKS_PER_SECOND / 2;
    }
}
