package parlour.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import javax.sound.sampled.SourceDataLine;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineDeviceTest {
    private static final int BUFFER = Device.BUFFERED_BLOCKS * Block.BYTES;
    private static final int BLOCKS = 50;

    private boolean flushed;

    /** The claims are those of Java's DirectSound line: its buffer and a little more when full, and everything when dry. */
    @ParameterizedTest
    @CsvSource({"6, false", "50, true"})
    void aLineThatSeemsFullIsRestartedOnlyIfItHasRunDry(int blocksClaimed, boolean dry) {
        Device device = new LineDevice(lineAt((long) (BLOCKS - blocksClaimed) * Block.FRAMES));
        for (int block = 0; block < BLOCKS; block++) {
            device.write(new byte[Block.BYTES]);
        }

        assertThat(device.hasRoom()).isEqualTo(dry);
    }

    private SourceDataLine lineAt(long position) {
        return (SourceDataLine) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {SourceDataLine.class}, (line, method, arguments) -> {
                    flushed |= method.getName().equals("flush");
                    return switch (method.getName()) {
                        case "getBufferSize" -> (Object) BUFFER;
                        case "available" -> flushed ? BUFFER : 0;
                        case "getLongFramePosition" -> position;
                        case "write" -> arguments[2];
                        default -> null;
                    };
                });
    }
}
