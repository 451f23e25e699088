package parlour.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import parlour.core.Person;
import parlour.core.PersonColour;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.games.dice.DiceRules;
import parlour.history.Rivalry;
import parlour.ui.setup.GameContext;
import parlour.ui.setup.NamePickerViewModel;
import parlour.words.Words;

class HouseholdTest extends WithServices {
    @Test
    void itAsksOnceAndRemembersTheAnswerOrTheLackOfOne() {
        assertThat(services().household().askedProperty().get()).isFalse();
        services().household().skip();
        assertThat(services().household().askedProperty().get()).isTrue();
        assertThat(services().household().isNamed()).isFalse();

        services().household().choose("  Ana ");

        assertThat(services().household().current().name()).isEqualTo("Ana");
        assertThat(stored.people()).containsExactly("Ana");
    }

    @Test
    void eightPeopleHaveEightColoursAndKeepTheOneTheyChoose() {
        Household household = services().household();
        "ABCDEFGH".chars().mapToObj(Character::toString).forEach(household::choose);
        assertThat(household.people()).map(Person::colour).containsExactlyInAnyOrder(PersonColour.values());

        household.recolour(PersonColour.RED);
        OnFxThread.runAtOnce(stored.matches.rename("H", "Hal")::join);

        assertThat(household.current().name()).isEqualTo("Hal");
        assertThat(household.colourOf("hal")).contains(PersonColour.RED);
    }

    @Test
    void aNameTypedInOneGameIsSeatedInTheNextAndOneClickChangesIt() {
        Services services = services();
        Function<String, NamePickerViewModel> picker = game -> NamePickerViewModel.eitherSeat(
                new GameContext(game, Words.of(game), services, navigator), List.of(DiceRules.COMPUTER));
        NamePickerViewModel dice = picker.apply("dice");
        NamePickerViewModel pong = picker.apply("pong");
        dice.seat(Seat.ONE).nameProperty().set("Ana");

        dice.remember();
        assertThat(pong.lineup().name(Seat.ONE)).isEqualTo("Ana");

        pong.seat(Seat.TWO).choose("Computer");
        pong.seatPerson(Seat.TWO, "Ana");
        assertThat(pong.lineup().players()).map(Player::name).containsExactly("Player 2", "Ana");
    }

    @Test
    void aCardTellsOfThePersonWhoIsPlayingWhoeverPlayedLast() {
        stored.dice("Ana", "Ben", 1, 1, 1);
        stored.dice("Ana", "Ben", 1, 1, 2);
        stored.dice("Cy", "Ana", 1, 1, 3);
        Function<String, Optional<String>> opponent =
                name -> stored.history.mainRivalry("dice", Player.person(name)).map(Rivalry::opponent);
        assertThat(opponent.apply("Ana")).contains("Cy");

        stored.dice("Di", "Ed", 1, 1, 4);

        assertThat(opponent.apply("Ana")).contains("Ben");
        assertThat(opponent.apply("Flo")).isEmpty();
    }
}
