package parlour.games.pong.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.core.Seat;
import parlour.games.pong.PongRules;
import parlour.ui.Keys;
import parlour.ui.WithServices;
import parlour.ui.input.KeyBinding;
import parlour.ui.input.PadsInUse;
import parlour.words.Words;

class KeysViewModelTest extends WithServices {
    private KeysViewModel open() {
        return new KeysViewModel(services().settings(), Words.of(PongRules.ID));
    }

    @Test
    void aNewKeyTakesOverIsShownAndIsRemembered() {
        assertThat(open().rebind(KeySetting.A_DOWN, "S")).isEmpty();

        KeysViewModel keys = open();
        List<String> heard = new ArrayList<>();
        List<KeyBinding> bindings =
                keys.batKeys(Seat.BOTH, false, (seat, action, amount) -> heard.add(seat + " " + action));
        Keys.press(bindings, "S");
        Keys.press(bindings, "Z");
        assertThat(heard).containsExactly("ONE DOWN");
        assertThat(KeyBinding.legends(bindings, true, PadsInUse.NONE))
                .containsExactly(entry("Bat A", List.of("A↑", "S↓")), entry("Bat B", List.of("J↑", "M↓", "↑", "↓")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "J|already the key for “Bat B, Up”",
                "Q|already the key for “Leave”",
                "Esc|needed by the window",
                "F11|needed by the window",
                "R|its menus",
                "N|its menus",
                "Undefined|no name"
            })
    void aConflictIsRefusedByName(String key, String why) {
        KeysViewModel keys = open();
        assertThat(keys.rebind(KeySetting.A_UP, key).orElseThrow()).contains(why);
        assertThat(keys.key(KeySetting.A_UP)).isEqualTo("A");
    }

    @Test
    void aFileWithTwoActionsOnOneKeyGivesTheUsualKeys() {
        savedSettings.put("pong.key.A_UP", "M");
        assertThat(open().key(KeySetting.A_UP)).isEqualTo("A");
    }

    @Test
    void keysSavedByReleaseOneStillMoveABatFourWays() {
        Map.of("A_UP", "T", "A_DOWN", "G", "A_LEFT", "X", "A_RIGHT", "C", "B_LEFT", "K", "B_RIGHT", "L")
                .forEach((setting, key) -> savedSettings.put("pong.key." + setting, key));

        KeysViewModel keys = open();
        assertThat(KeySetting.Hand.A_FOUR_WAYS.keys()).map(keys::key).containsExactly("T", "G", "X", "C");
        assertThat(KeySetting.Hand.B_FOUR_WAYS.keys()).map(keys::key).containsExactly("J", "M", "K", "L");
    }
}
