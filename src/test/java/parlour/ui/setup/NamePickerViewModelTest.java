package parlour.ui.setup;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import parlour.core.Lineup;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.games.dice.engine.DiceGame;
import parlour.games.pong.engine.PongGame;
import parlour.ui.WithServices;

class NamePickerViewModelTest extends WithServices {
    private static final List<String> PEOPLE = List.of(SeatViewModel.PERSON);

    private Venue venue;
    private NamePickerViewModel picker;

    @BeforeEach
    void open() {
        venue = venue(new DiceGame());
        picker = new NamePickerViewModel(venue, PEOPLE, PEOPLE);
    }

    @Test
    void startsReadyToPlay() {
        assertThat(picker.error().get()).isEmpty();
        assertThat(names(picker)).containsExactly("Player 1", "Player 2");
    }

    @Test
    void knowsAPersonInAnyLetterCase() {
        venue.people().add("Zoë");
        type("  ZOË", "ben");
        assertThat(names(picker)).containsExactly("Zoë", "ben");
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

        assertThat(names(new NamePickerViewModel(venue(new DiceGame()), PEOPLE, PEOPLE)))
                .containsExactly("Ben", "Ana");
        assertThat(names(new NamePickerViewModel(venue(new PongGame()), PEOPLE, PEOPLE)))
                .containsExactly("Ben", "Ana");
    }

    @Test
    void seatsThatTakeDifferentPlayersDoNotSwap() {
        NamePickerViewModel lopsided = new NamePickerViewModel(venue, PEOPLE, List.of("Random"));
        lopsided.swap();
        assertThat(lopsided.lineup()).isEqualTo(new Lineup(Player.person("Player 1"), Player.computer("Random")));
    }

    private void type(String one, String two) {
        picker.seat(Seat.ONE).nameProperty().set(one);
        picker.seat(Seat.TWO).nameProperty().set(two);
    }

    private static List<String> names(NamePickerViewModel picker) {
        return Stream.of(Seat.values()).map(picker.lineup()::name).toList();
    }
}
