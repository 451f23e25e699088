package parlour.games.pong.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.core.Lineup;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.games.pong.engine.Controls;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongGame;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.engine.Steer;
import parlour.ui.WithServices;
import parlour.ui.lobby.LobbyViewModel;

class PongSetupViewModelTest extends WithServices {
    private PongSetupViewModel open() {
        return new PongSetupViewModel(venue(new PongGame()));
    }

    @Test
    void theResumeLineNamesTheSavedModeAndNotTheForms() {
        PongSetup saved = PongSetup.plain(new Lineup(Player.person("Ana"), Player.person("Ben")), Mode.TUNNEL, 11);
        try (var match = stored.matches.start(new PongGame(), saved, 1)) {
            match.play(new Controls(new Steer(0, 0), new Steer(0, 0)));
        }
        var lobby = new LobbyViewModel<>(new PongGame(), open(), venue(new PongGame()), resumed -> {});
        lobby.refresh();
        assertThat(lobby.cardLine().getValue()).isEqualTo("3D · 0 : 0 in the first round, Ana v Ben");
    }

    @Test
    void startsAsArcadeToElevenAgainstNormal() {
        assertThat(open().setup(0))
                .isEqualTo(
                        PongSetup.plain(new Lineup(Player.person("Player 1"), Level.NORMAL.player()), Mode.ARCADE, 11));
    }

    @Test
    void classicIsEndlessAndLeavesArcadesOptionsForLater() {
        PongSetupViewModel form = open();
        form.ballsProperty().set("4");
        form.freeBatsProperty().set(true);
        form.modeProperty().set(Mode.CLASSIC);
        form.players().seatTwoPeople();
        assertThat(form.setup(0))
                .isEqualTo(PongSetup.plain(
                        new Lineup(Player.person("Player 1"), Player.person("Player 2")),
                        Mode.CLASSIC,
                        PongSetup.ENDLESS));
        form.remember();

        PongSetupViewModel later = open();
        assertThat(later.setup(0)).isEqualTo(form.setup(0));
        later.modeProperty().set(Mode.ARCADE);
        assertThat(later.setup(0))
                .extracting(PongSetup::balls, PongSetup::freeBats, PongSetup::firstTo)
                .containsExactly(4, true, 11);
    }

    @Test
    void onePlayerKeepsTheLastOpponentAndTwoEqualComputersAreToldApart() {
        PongSetupViewModel form = open();
        form.players().seat(Seat.TWO).choose("Hard");
        form.players().seatOnePerson(PongSetupViewModel.USUAL_COMPUTER);
        assertThat(form.setup(0).players().two()).isEqualTo(Level.HARD.player());

        form.players().seat(Seat.ONE).choose("Hard");
        Lineup both = form.setup(0).players();
        assertThat(List.of(both.one().name(), both.two().name())).containsExactly("Hard 1", "Hard 2");
        assertThat(Level.of(both.two())).contains(Level.HARD);
    }
}
