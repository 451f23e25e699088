package parlour.ui.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.core.Lineup;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.games.dice.DiceRules;
import parlour.games.pong.PongRules;
import parlour.games.pong.engine.Mode;
import parlour.match.Plans;
import parlour.ui.WithServices;

class RenameViewModelTest extends WithServices {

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
        try (var resumed = stored.matches.resumeLatest(DiceRules.ID).join()) {
            assertThat(resumed.header().lineup().name(Seat.TWO)).isEqualTo(name);
        }
    }

    @Test
    void aNameThatIsAlsoAWordOfTheSetupChangesOnlyThePlayer() {
        Lineup players = Lineup.of(Player.person("ARCADE"), Player.person("Ben"));
        try (var match = stored.matches.start(Plans.pong(players, Mode.ARCADE, 11, 1))) {
            match.flush();
        }
        rename("ARCADE", "CLASSIC");
        try (var match = stored.matches.resumeLatest(PongRules.ID).join()) {
            assertThat(match.as(PongRules.class).header().setup().mode()).isEqualTo(Mode.ARCADE);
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
        assertThat(stored.sql("SELECT group_concat(name || matches) FROM pairings JOIN players ON ref = player_1"))
                .isEqualTo("Ana2");
    }

    @Test
    void aBadNameOrAMatchInPlayChangesNothing() {
        stored.dice("Ana", "Ben", 5, 1, 1);
        assertThat(rename("Ana", "  ").messageProperty().get()).contains("blank");
        try (var playing = stored.matches.resumeLatest(DiceRules.ID).join()) {
            assertThat(rename("Ana", "Cleo").messageProperty().get()).contains("Ana is in a match");
            assertThat(playing.header().lineup().name(Seat.ONE)).isEqualTo("Ana");
        }
        assertThat(stored.people()).contains("Ana");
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
