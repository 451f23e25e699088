package parlour.audio;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** What a mixer put out, decoded as a device would. Full scale is 1. */
record Samples(double[] left, double[] right) {
    static final Effect TONE = Effect.of(new Timbre(Wave.SINE, 1, 1, 1, 1, 0), 0.5, 2000, "A4");

    static Samples take(Mixer mixer, int blocks) {
        Samples samples = new Samples(new double[blocks * Block.FRAMES], new double[blocks * Block.FRAMES]);
        byte[] pcm = new byte[Block.BYTES];
        for (int block = 0; block < blocks; block++) {
            mixer.mix(pcm);
            ShortBuffer values =
                    ByteBuffer.wrap(pcm).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
            for (int i = block * Block.FRAMES; values.hasRemaining(); i++) {
                samples.left[i] = values.get() / 32767.0;
                samples.right[i] = values.get() / 32767.0;
            }
        }
        return samples;
    }

    double peak() {
        return Math.max(peak(left), peak(right));
    }

    static double peak(double[] channel) {
        return Arrays.stream(channel).map(Math::abs).max().orElseThrow();
    }

    /** The amplitude of one frequency on the left. */
    double amplitude(double hertz) {
        double real = 0;
        double imaginary = 0;
        for (int i = 0; i < left.length; i++) {
            real += left[i] * Math.cos(2 * Math.PI * hertz * i / Block.RATE);
            imaginary += left[i] * Math.sin(2 * Math.PI * hertz * i / Block.RATE);
        }
        return 2 * Math.hypot(real, imaginary) / left.length;
    }

    /** The largest jump between neighbouring samples on the left. A click is a large one. */
    double steepest(int from, int to) {
        return IntStream.range(from + 1, to)
                .mapToDouble(i -> Math.abs(left[i] - left[i - 1]))
                .max()
                .orElseThrow();
    }
}
