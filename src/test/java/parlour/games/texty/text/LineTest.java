package parlour.games.texty.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LineTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Rock-N-Roll       | Rock-N-Roll
            rock-n-roll       | rock-n-roll
            Rock-n'-Roll      | Rock-n'-Roll
            fish-n-nuts       | fish-n-nuts
            twenty-nine       | twenty-nine
            One-nTwo          | One/Two
            One-n-nTwo        | One//Two
            List:-n-first     | List:/-first
            """)
    void aBreakIsNeverInsideAWord(String coded, String lines) {
        assertThat(Line.parse(Span.GREY, coded).stream().map(Line::plain).collect(Collectors.joining("/")))
                .isEqualTo(lines);
    }

    @ParameterizedTest
    @ValueSource(strings = {"_12_imp", "imp_1", "3_", "imp-n", "a-n_7_B"})
    void escapedTextStaysText(String name) {
        assertThat(Line.parse(Span.GREY, "_12_" + Line.escape(name) + "_7_"))
                .singleElement()
                .satisfies(line -> assertThat(line.spans()).contains(new Span(12, name)));
    }
}
