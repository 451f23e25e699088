package parlour.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.app.Run;
import parlour.storage.WithStorage;

class FormulasTest extends WithStorage {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "=1+1|'=1+1",
                "a;=1+1;|a;'=1+1;",
                "a; -1;@b|a;' -1;'@b",
                "a;\"=1\"|a;'\"=1\"",
                "Jo-Ann; Lee|Jo-Ann; Lee",
                "a,=b|a,=b"
            })
    void anApostropheGoesWhereverAFormulaCouldStart(String text, String guarded) {
        assertThat(Formulas.guard(text)).isEqualTo(guarded);
    }

    @Test
    void noListingHasAFormulaWhenSplitAtSemicolons() {
        stored.dice("a;=1+1;", "b;\"+2", 4, 4, 1);

        for (Run run : List.of(Run.of(home, "", "history"), Run.of(home, "", "match", "list"))) {
            assertThat(run.out()).contains(",\"a;'=1+1;\",").doesNotContainPattern(";\"*[=+]");
        }
    }
}
