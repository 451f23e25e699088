package parlour.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CountTest {
    private final Count rounds = new Count("bad.rounds", 1, 10_000);

    @Test
    void aRangeMayReachBelowZero() {
        assertThat(new Count("bad.lead", -2_000, 2_000).parse("-1,200")).isEqualTo(-1_200);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0",
                "-3",
                "abc",
                "",
                " ",
                "10001",
                "99999999999999999999",
                "1.5",
                "0.500",
                "1.0000",
                "1,5",
                "1e3",
                "0x10"
            })
    void refusesWhatIsNotAWholeNumberInRange(String typed) {
        assertThatThrownBy(() -> rounds.parse(typed))
                .isInstanceOf(BadInput.class)
                .hasMessage("bad.rounds [1, 10000]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1|1",
                "' 12 '|12",
                "10000|10000",
                "10,000|10000",
                "10.000|10000",
                "10\u202f000|10000",
                "1’000|1000",
                "١٠٬٠٠٠|10000",
                "007|7",
                "１２|12"
            })
    void readsNumbersAsPeopleTypeThem(String typed, int value) {
        assertThat(rounds.parse(typed)).isEqualTo(value);
    }
}
