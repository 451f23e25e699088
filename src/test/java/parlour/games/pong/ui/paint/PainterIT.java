package parlour.games.pong.ui.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.PixelFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.app.WithWindow;
import parlour.core.Seat;
import parlour.games.pong.bot.Pilot;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongEvent;
import parlour.games.pong.engine.PongSetup;

class PainterIT extends WithWindow {
    /** Frames restore only the patches that the last one drew, so a patch too small would leave crumbs behind. */
    @ParameterizedTest
    @CsvSource({"ARCADE, NEON, 5", "ARCADE, AURORA, 1", "TUNNEL, STARS, 1"})
    void onceThingsAreStillTheCanvasIsAsIfDrawnAfresh(Mode mode, Scenery scenery, int balls) {
        PongEngine engine = new PongEngine(new PongSetup(mode, balls, false, 0, mode.tuning(), false, 0, 0), 1);
        Pilot a = Pilot.computer(Level.NORMAL, Seat.ONE, engine, 1);
        Pilot b = Pilot.computer(Level.EASY, Seat.TWO, engine, 1);
        robot.interact(() -> {
            Canvas used = new Canvas(450, 300);
            Painter painter = laidOut(engine, scenery, used);
            for (int tick = 0; tick < 1_500; tick++) {
                engine.apply(List.of(a.steer(), b.steer()), event -> painter.celebrate((PongEvent) event));
                if (tick % 5 == 0) {
                    painter.animate(0.05, CourtState.of(engine, 1));
                    painter.paint(used.getGraphicsContext2D(), CourtState.of(engine, 1));
                }
            }
            int[] lively = pixels(used);
            painter.animate(5, CourtState.of(engine, 1));
            painter.paint(used.getGraphicsContext2D(), CourtState.of(engine, 1));

            Canvas fresh = new Canvas(450, 300);
            laidOut(engine, scenery, fresh).paint(fresh.getGraphicsContext2D(), CourtState.of(engine, 1));
            assertThat(Arrays.mismatch(pixels(used), pixels(fresh)))
                    .as("first pixel that differs")
                    .isEqualTo(-1);
            assertThat(Arrays.equals(lively, pixels(fresh)))
                    .as("no trail or spark was drawn")
                    .isFalse();
        });
    }

    private static Painter laidOut(PongEngine engine, Scenery scenery, Canvas canvas) {
        Painter painter = Painter.of(engine.setup(), Seat.BOTH, scenery, new Backdrops());
        painter.layOut(canvas.getGraphicsContext2D(), canvas.getWidth(), canvas.getHeight(), 1);
        return painter;
    }

    private static int[] pixels(Canvas canvas) {
        int[] pixels = new int[450 * 300];
        canvas.snapshot(null, null)
                .getPixelReader()
                .getPixels(0, 0, 450, 300, PixelFormat.getIntArgbInstance(), pixels, 0, 450);
        return pixels;
    }
}
