package parlour.ui.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.core.Lineup;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.games.dice.engine.DiceGame;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongGame;
import parlour.games.pong.engine.PongSetup;
import parlour.ui.WithServices;

class RenameViewModelTest extends WithServices {
    private final DiceGame dice = new DiceGame();

    @Test
    void everyMatchRoundAndTotalTakesTheNewNameAndStillReplays() {
        stored.dice("Ana", "Ben", 6, 6, 1);
        stored.dice("Ben", "ANA", 6, 3, 2);
        stored.rps("Ana", 2, 3);
        String name = "=Zoë \"'; --";

        assertThat(rename("Ana", name).messageProperty().get()).contains(name, "3 matches");

        assertThat(stored.dump().toString()).doesNotContainIgnoringCase("ana");
        assertThat(stored.rounds())
                .hasSize(11)
                .allMatch(round -> List.of(round.player1(), round.player2()).contains(name));
        assertThat(stored.sql("SELECT sum(rounds) FROM pairings")).isEqualTo("11");
        try (var resumed = stored.matches.resumeLatest(dice).join()) {
            assertThat(resumed.header().lineup().name(Seat.TWO)).isEqualTo(name);
        }
    }

    @Test
    void aNameThatIsAlsoAWordOfTheSetupChangesOnlyThePlayer() {
        Lineup players = new Lineup(Player.person("ARCADE"), Player.person("Ben"));
        try (var match = stored.matches.start(new PongGame(), PongSetup.plain(players, Mode.ARCADE, 11), 1)) {
            match.flush();
        }
        rename("ARCADE", "CLASSIC");
        try (var match = stored.matches.resumeLatest(new PongGame()).join()) {
            assertThat(match.header().setup().mode()).isEqualTo(Mode.ARCADE);
            assertThat(match.header().lineup().name(Seat.ONE)).isEqualTo("CLASSIC");
        }
    }

    @Test
    void aFileExportedBeforeIsStillTheSameMatch() {
        Path file = home.resolve("match.parlour");
        stored.matches.export(stored.dice("Ana", "Ben", 3, 3, 1), file).join();
        rename("Ana", "Cleo");
        assertThat(stored.matches.importFile(file).join().added()).isFalse();
    }

    @Test
    void aKnownNameMergesTheTwoUnlessTheyHaveMet() {
        stored.dice("Ana", "Ben", 1, 1, 1);
        stored.dice("Anna", "Ben", 1, 1, 1);
        List<String> before = stored.dump();
        assertThat(rename("Ana", "ben").messageProperty().get()).contains("have played each other");
        assertThat(stored.dump()).isEqualTo(before);

        assertThat(rename("Anna", "ana").people()).containsExactlyInAnyOrder("Ana", "Ben");
        assertThat(stored.sql("SELECT group_concat(player_1 || matches) FROM pairings"))
                .isEqualTo("Ana2");
    }

    @Test
    void aBadNameOrAMatchInPlayChangesNothing() {
        stored.dice("Ana", "Ben", 5, 1, 1);
        assertThat(rename("Ana", "  ").messageProperty().get()).contains("blank");
        try (var playing = stored.matches.resumeLatest(dice).join()) {
            assertThat(rename("Ana", "Cleo").messageProperty().get()).contains("Ana is in a match");
            assertThat(playing.header().lineup().name(Seat.ONE)).isEqualTo("Ana");
        }
        assertThat(stored.matches.people().join()).contains("Ana");
    }

    private RenameViewModel rename(String from, String to) {
        RenameViewModel model = new RenameViewModel(services());
        model.refresh();
        model.chosenProperty().set(from);
        model.typedProperty().set(to);
        model.rename();
        return model;
    }
}
