package parlour.games.pong.ui;

import java.util.Optional;
import parlour.audio.Effect;
import parlour.audio.SharedEffects;
import parlour.audio.Sound;
import parlour.audio.Tune;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongEvent;

/** What a match of Pong sounds like. Classic has its plain bleeps and no music. */
final class Soundtrack {
    private final Sound sound;

    private final Mode mode;

    Soundtrack(Sound sound, Mode mode) {
        this.sound = sound;
        this.mode = mode;
    }

    void hear(PongEvent event, PongEngine engine) {
        // Sounds follow the ball across the screen, but never into one ear alone.
        double across =
                (double) event.ball().at(mode.sideways()) / mode.sideways().size();
        effect(event, engine).ifPresent(effect -> sound.play(effect, 1.2 * across - 0.6));
    }

    void count(int number) {
        if (number > 0) {
            sound.play(SharedEffects.COUNT);
        }
    }

    void music(boolean on) {
        if (on && mode != Mode.CLASSIC) {
            sound.music(mode == Mode.TUNNEL ? Tune.DEEP : Tune.NEON);
        } else {
            sound.stopMusic();
        }
    }

    private Optional<Effect> effect(PongEvent event, PongEngine engine) {
        boolean classic = mode == Mode.CLASSIC;
        if (event instanceof PongEvent.Hit) {
            return Optional.of(
                    classic
                            ? PongSounds.CLASSIC_HIT
                            : PongSounds.hit(event.ball().hits()));
        }
        if (event instanceof PongEvent.Bounce) {
            return Optional.of(classic ? PongSounds.CLASSIC_BOUNCE : PongSounds.BOUNCE);
        }
        if (event instanceof PongEvent.Serve) {
            return Optional.of(PongSounds.SERVE);
        }
        if (event instanceof PongEvent.Collect) {
            return Optional.of(PongSounds.COLLECT);
        }
        if (event instanceof PongEvent.Save) {
            return Optional.of(PongSounds.SAVE);
        }
        return Optional.of(
                classic
                        ? PongSounds.CLASSIC_POINT
                        : engine.matchPoint().isPresent() ? PongSounds.MATCH_POINT : PongSounds.POINT);
    }
}
