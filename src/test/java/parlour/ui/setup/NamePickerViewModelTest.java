package parlour.ui.setup;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import parlour.core.Lineup;
import parlour.core.Seat;
import parlour.games.dice.DiceRules;
import parlour.games.pong.PongRules;
import parlour.ui.OnFxThread;
import parlour.ui.WithServices;

class NamePickerViewModelTest extends WithServices {

    private GameContext context;
    private NamePickerViewModel picker;

    @BeforeEach
    void open() {
        context = context(DiceRules.ID);
        picker = NamePickerViewModel.eitherSeat(context, List.of());
    }

    @Test
    void startsReadyToPlay() {
        assertThat(picker.error().get()).isEmpty();
        assertThat(names(picker)).containsExactly("Player 1", "Player 2");
    }

    @Test
    void knowsAPersonInAnyLetterCase() {
        context.services().household().add("Zoë");
        type("  ZOË", "ben");
        assertThat(names(picker)).containsExactly("Zoë", "ben");
        assertThat(picker.lineup().in(Seat.ONE).id()).isEqualTo(stored.idOf("Zoë"));
    }

    @Test
    void saysWhatIsWrongAndKeepsWhatWasTyped() {
        type("Ana", " ");
        assertThat(picker.error().get()).isEqualTo("Even: A name cannot be blank.");
        type("Ana", "x".repeat(41));
        assertThat(picker.error().get()).contains("at most 40", "41");
        type("Ana", "ana");
        assertThat(picker.error().get()).contains("different names");
        assertThat(picker.seat(Seat.TWO).nameProperty().get()).isEqualTo("ana");
    }

    @Test
    void swapsSidesAndIsRememberedForThisGameAndOfferedToTheNext() {
        type("Ana", "Ben");
        picker.swap();
        picker.remember();

        assertThat(names(NamePickerViewModel.eitherSeat(context(DiceRules.ID), List.of())))
                .containsExactly("Ben", "Ana");
        assertThat(names(NamePickerViewModel.eitherSeat(context(PongRules.ID), List.of())))
                .containsExactly("Ben", "Ana");
    }

    @Test
    void seatsThatTakeDifferentPlayersDoNotSwap() {
        NamePickerViewModel lopsided = NamePickerViewModel.against(context, List.of(DiceRules.COMPUTER));
        Lineup before = lopsided.lineup();
        lopsided.swap();
        assertThat(lopsided.lineup()).isEqualTo(before);
    }

    @Test
    void clearingTheHistoryTakesTheNamesFromTheFormAndTheSettings() {
        type("Ana", "Ben");
        picker.remember();

        OnFxThread.runAtOnce(stored.matches.clear()::join);

        assertThat(names(picker)).containsExactly("Player 1", "Player 2");
        assertThat(savedSettings).containsOnlyKeys("dice.kind1", "dice.kind2");
    }

    private void type(String one, String two) {
        picker.seat(Seat.ONE).nameProperty().set(one);
        picker.seat(Seat.TWO).nameProperty().set(two);
    }

    private static List<String> names(NamePickerViewModel picker) {
        return Stream.of(Seat.values()).map(picker.lineup()::name).toList();
    }
}
