package parlour.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EffectTest {
    @ParameterizedTest
    @CsvSource({"A4, 440", "C4, 261.63", "F#5, 739.99", "Bb1, 58.27"})
    void notesAreInEqualTemperament(String name, double hertz) {
        assertThat(Notation.hertz(name)).isCloseTo(hertz, within(0.01));
    }

    @Test
    void stepsAreNotesRestsChordsAndHolds() {
        Effect effect = Effect.of(Timbre.BELL, 1, 10, "A4  . A3+A5 -").with(100, Effect.of(Timbre.BELL, 1, 20, "A2"));
        assertThat(effect.notes())
                .extracting(Note::hertz, Note::start, Note::length)
                .containsExactly(
                        tuple(440.0, 0, 480), tuple(220.0, 960, 960), tuple(880.0, 960, 960), tuple(110.0, 4800, 960));
    }

    @ParameterizedTest
    @ValueSource(strings = {"H4", "C", "Cx4", "C9", "- C4", "C4+"})
    void aMistakeIsRefusedWhereTheEffectIsDeclared(String steps) {
        assertThatIllegalArgumentException().isThrownBy(() -> Effect.of(Timbre.BELL, 1, 10, steps));
    }
}
