package parlour.ui.history.wording;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DayPatternTest {
    private static final LocalDate DAY = LocalDate.of(2026, 11, 9);

    @ParameterizedTest
    @CsvSource({"en-US,Nov 9", "en-GB,9 Nov", "de-DE,09.11.", "ja-JP,11/09", "zh-CN,11月9日", "pt-BR,9 de nov."})
    void followsTheLocale(String tag, String written) {
        assertThat(DayPattern.of(Locale.forLanguageTag(tag)).format(DAY)).isEqualTo(written);
    }

    @Test
    void noLocaleKeepsItsYear() {
        for (Locale locale : Locale.getAvailableLocales()) {
            assertThat(DayPattern.of(locale).format(DAY))
                    .as("%s", locale)
                    .isNotBlank()
                    .doesNotContain("2026");
        }
    }
}
