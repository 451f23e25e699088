package parlour.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RngTest {
    @Test
    void followsThePublishedSplitMix64Sequence() {
        Rng zero = new Rng(0);
        assertThat(LongStream.generate(zero::nextLong).limit(3))
                .containsExactly(0xE220A8397B1DCDAFL, 0x6E789E6AA1B965F4L, 0x06C45D188009454FL);
        Rng other = new Rng(1234567);
        assertThat(LongStream.generate(other::nextLong).limit(2))
                .containsExactly(6457827717110365317L, 3203168211198807973L);
    }

    @Property(seed = "1", tries = 200)
    void boundedDrawsStayInBounds(@ForAll long seed, @ForAll @IntRange(min = 1) int bound) {
        assertThat(new Rng(seed).below(bound)).isBetween(0, bound - 1);
    }

    @Test
    void streamsForDifferentPurposesDiffer() {
        assertThat(Rng.stream(7, "rules").nextLong())
                .isEqualTo(Rng.stream(7, "rules").nextLong())
                .isNotEqualTo(Rng.stream(7, "bots").nextLong())
                .isNotEqualTo(Rng.stream(8, "rules").nextLong());
    }

    @Test
    void aSeedIsItsNumberOrAHashOfItsText() {
        assertThat(Seeds.of(" 42 ")).isEqualTo(42);
        assertThat(Seeds.of("-9223372036854775808")).isEqualTo(Long.MIN_VALUE);
        assertThat(Seeds.of("9223372036854775808")).isNotEqualTo(Long.MIN_VALUE);
        assertThat(Seeds.of("caf\u00e9")).isEqualTo(Seeds.of("cafe\u0301")).isNotEqualTo(Seeds.of("cafe"));
    }
}
