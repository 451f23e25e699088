package parlour.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {
    @ParameterizedTest
    @ValueSource(strings = {"Ana", "José María", "李雷", "Σοφία", "مريم", "प्रिया", "O'Brien; DROP TABLE", "=1+1", "{0}"})
    void namesInAnyScriptAreKept(String name) {
        assertThat(Names.checked(name)).isEqualTo(name);
    }

    @Test
    void spacingAndAccentsAreTidied() {
        assertThat(Names.checked("  Jose\u0301 \u00a0 M ")).isEqualTo("Jos\u00e9 M");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "   ", "\t", "\u00a0", "\u200b", "\u3000"})
    void aBlankNameIsRefused(String name) {
        assertThatThrownBy(() -> Names.checked(name)).hasMessageStartingWith("bad.name.blank");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\nb", "\u001b[31mred", "a\u202eb", "a\0b"})
    void aNameThatWouldActOnATerminalIsRefused(String name) {
        assertThatThrownBy(() -> Names.checked(name)).hasMessageStartingWith("bad.name.control");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "李", "𠮷", "कि"})
    void lengthCountsCharactersAsPeopleSeeThem(String character) {
        assertThat(Names.checked(character.repeat(40))).isEqualTo(character.repeat(40));
        assertThatThrownBy(() -> Names.checked(character.repeat(41))).hasMessage("bad.name.long [40, 41]");
    }

    @ParameterizedTest
    @CsvSource({"ana,ANA", "Straße,STRASSE", "ΟΔΥΣΣΕΥΣ,οδυσσευς", "İpek,ipek", "Élodie,éLODIE"})
    void letterCaseDoesNotMakeAnotherPerson(String one, String other) {
        assertThatThrownBy(() -> Lineup.of(Player.person(one), Player.person(other)))
                .hasMessageStartingWith("bad.name.twice");
    }

    @Test
    void anAccentDoes() {
        assertThat(Names.same("Rene", "René")).isFalse();
    }
}
