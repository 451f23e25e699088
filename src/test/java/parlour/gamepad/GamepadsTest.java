package parlour.gamepad;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.app.Run;

/** Through the real library, with its virtual pads. */
class GamepadsTest implements PadListener {
    private static final int SONY = 0x054c;
    private static final int DUALSHOCK_4 = 0x09cc;

    private final BlockingQueue<String> heard = new LinkedBlockingQueue<>();

    @Test
    void aPadIsHeardFromPluggingInToUnplugging() throws Exception {
        Thread watching = new Thread(new Gamepads(this, Runnable::run));
        try (VirtualPad pad = new VirtualPad(SONY, DUALSHOCK_4)) {
            watching.start();
            assertThat(next()).isEqualTo("plugged in, with Cross and L1");

            pad.tiltStick(0.15);
            pad.press(PadControl.SOUTH);
            assertThat(List.of(next(), next()))
                    .as("a stick near the middle is at rest")
                    .containsExactly("SOUTH 1.0", "SOUTH 0.0");
            pad.tiltStick(-0.6);
            assertThat(next()).isEqualTo("UP 0.5");
            pad.tiltStick(1);
            assertThat(List.of(next(), next())).containsExactly("UP 0.0", "DOWN 1.0");

            pad.close();
            assertThat(Stream.generate(this::next).limit(2).anyMatch("unplugged"::equals))
                    .as("unplugging is heard")
                    .isTrue();
        } finally {
            watching.interrupt();
            watching.join();
        }
    }

    @Test
    void withNoNativeLibraryNothingIsSaid() throws Exception {
        Run run = Run.of(new ProcessBuilder(Run.java(
                "-cp",
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                        .filter(entry -> !entry.contains("-natives-"))
                        .collect(Collectors.joining(File.pathSeparator)),
                getClass().getName())));

        assertThat(run).extracting(Run::exit, Run::out, Run::err).containsExactly(0, "", "");
    }

    /** Returns only if SDL cannot start. */
    public static void main(String[] arguments) {
        new Gamepads(new GamepadsTest(), Runnable::run).run();
    }

    @Override
    public void pluggedIn(Pad pad) {
        heard.add("plugged in, with " + pad.legendOf(PadControl.SOUTH) + " and "
                + pad.legendOf(PadControl.LEFT_SHOULDER));
    }

    @Override
    public void changed(Pad pad, PadControl control, double amount) {
        heard.add(control + " " + amount);
    }

    @Override
    public void unplugged(Pad pad) {
        heard.add("unplugged");
    }

    private String next() {
        try {
            return String.valueOf(heard.poll(30, TimeUnit.SECONDS));
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
