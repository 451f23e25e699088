package parlour.audio;

import java.util.Optional;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** The system's default output, through {@code javax.sound}. */
final class LineDevice implements Device {
    private final SourceDataLine line;

    private LineDevice(SourceDataLine line) {
        this.line = line;
    }

    static Optional<Device> open() {
        AudioFormat format = new AudioFormat(Block.RATE, Short.SIZE, 2, true, false);
        try {
            SourceDataLine line = AudioSystem.getSourceDataLine(format);
            line.open(format, BUFFERED_BLOCKS * Block.BYTES);
            line.start();
            return Optional.of(new LineDevice(line));
        } catch (LineUnavailableException | IllegalArgumentException | SecurityException | LinkageError e) {
            // No device is an IllegalArgumentException, and no sound library a LinkageError.
            System.getLogger(LineDevice.class.getName()).log(System.Logger.Level.DEBUG, "No sound device", e);
            return Optional.empty();
        }
    }

    @Override
    public boolean hasRoom() {
        return line.available() >= Math.min(Block.BYTES, line.getBufferSize());
    }

    @Override
    public boolean write(byte[] pcm) {
        return line.write(pcm, 0, pcm.length) == pcm.length;
    }

    @Override
    public void flush() {
        line.flush();
    }

    @Override
    public void close() {
        line.close();
    }
}
