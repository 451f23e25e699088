package parlour.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.core.Count;

class NumbersTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"en-GB|−1,200", "de-DE|−1.200", "fa-IR|−1,200", "ar-EG|−1,200", "he-IL|−1,200"})
    void aNegativeScoreKeepsItsSign(String locale, String shown) {
        assertThat(Words.shared(Locale.forLanguageTag(locale)).number(-1_200)).isEqualTo(shown);
    }

    @Test
    void inEveryLocaleANumberIsVisibleAndCanBeTypedBack() {
        for (Locale locale : Locale.getAvailableLocales()) {
            Words words = Words.shared(locale);

            assertThat(words.number(-5)).as("%s", locale).matches("−\\p{Nd}");
            assertThat(Count.TARGET.parse(words.number(10_000)))
                    .as("%s", locale)
                    .isEqualTo(10_000);
        }
    }
}
