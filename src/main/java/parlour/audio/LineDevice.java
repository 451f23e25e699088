package parlour.audio;

import java.util.Optional;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** The system's default output, through {@code javax.sound}. */
final class LineDevice implements Device {
    /** More than any driver holds beyond the line's own buffer: a tenth of a second. */
    private static final int DRIVER_FRAMES = Block.RATE / 10;

    private final SourceDataLine line;
    private long framesWritten;

    LineDevice(SourceDataLine line) {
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
        if (line.available() == 0 && claimsTooMuch()) {
            flush();
        }
        return line.available() >= Math.min(Block.BYTES, line.getBufferSize());
    }

    @Override
    public boolean write(byte[] pcm) {
        framesWritten += Block.FRAMES;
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

    /** A DirectSound line that has run dry claims to hold all that it was given, up to its ring of two seconds. */
    private boolean claimsTooMuch() {
        long queued = framesWritten - line.getLongFramePosition();
        return queued > line.getBufferSize() / Block.BYTES * Block.FRAMES + DRIVER_FRAMES;
    }
}
