package parlour.games.pong.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.core.Lineup;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.games.pong.PongRules;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.engine.Steer;
import parlour.match.Plans;
import parlour.match.Tape;
import parlour.ui.WithServices;
import parlour.ui.lobby.LobbyViewModel;

class PongSetupViewModelTest extends WithServices {
    private PongSetupViewModel open() {
        return new PongSetupViewModel(context(PongRules.ID));
    }

    @Test
    void theResumeLineNamesTheSavedModeAndNotTheForms() {
        try (var match = stored.matches.start(Plans.pong(Tape.ANA_AND_BEN, Mode.TUNNEL, 11, 1))) {
            match.play(new Steer(0, 0));
            match.play(new Steer(0, 0));
        }
        var lobby = new LobbyViewModel(PongRules.GAME, open(), context(PongRules.ID));
        lobby.refresh();
        assertThat(lobby.cardLine().getValue()).isEqualTo("3D · 0 : 0 in the first round, Ana v Ben");
    }

    @Test
    void startsAsArcadeToElevenAgainstNormal() {
        assertThat(open().plan(0))
                .isEqualTo(Plans.pong(Lineup.of(Player.person("Player 1"), Level.NORMAL.player()), Mode.ARCADE, 11, 0));
    }

    @Test
    void classicIsEndlessAndLeavesArcadesOptionsForLater() {
        PongSetupViewModel form = open();
        form.ballsProperty().set("4");
        form.freeBatsProperty().set(true);
        form.modeProperty().set(Mode.CLASSIC);
        form.players().seatTwoPeople();
        assertThat(form.plan(0))
                .isEqualTo(Plans.pong(
                        Lineup.of(Player.person("Player 1"), Player.person("Player 2")),
                        Mode.CLASSIC,
                        PongSetup.ENDLESS,
                        0));
        form.remember();

        PongSetupViewModel later = open();
        assertThat(later.plan(0)).isEqualTo(form.plan(0));
        later.modeProperty().set(Mode.ARCADE);
        assertThat((PongSetup) later.plan(0).setup())
                .extracting(PongSetup::balls, PongSetup::freeBats, PongSetup::firstTo)
                .containsExactly(4, true, 11);
    }

    @Test
    void onePlayerKeepsTheLastOpponentAndTwoEqualComputersAreToldApart() {
        PongSetupViewModel form = open();
        form.players().seat(Seat.TWO).choose("Hard");
        form.players().seatOnePerson(PongSetupViewModel.USUAL_COMPUTER);
        assertThat(form.plan(0).lineup().in(Seat.TWO)).isEqualTo(Level.HARD.player());

        form.players().seat(Seat.ONE).choose("Hard");
        Lineup both = form.plan(0).lineup();
        assertThat(List.of(both.name(Seat.ONE), both.name(Seat.TWO))).containsExactly("Hard 1", "Hard 2");
        assertThat(Level.of(both.in(Seat.TWO))).contains(Level.HARD);
    }
}
