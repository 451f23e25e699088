package parlour.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.app.Games;
import parlour.app.Run;
import parlour.core.Ownership;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.games.dice.DiceRules;
import parlour.games.dice.engine.DiceInput;
import parlour.games.dice.ui.DiceUi;
import parlour.storage.Stored;
import parlour.ui.WithServices;
import parlour.ui.history.wording.HistoryWords;
import parlour.ui.lobby.LobbyViewModel;
import parlour.ui.setup.GameContext;

class OwnersTest extends WithServices {
    private static final Ownership FIRST_LEG = new Ownership("cup", "2026", "1");

    @Test
    void resumeAndNewMatchNeverTouchAnOwnedMatch() {
        String own = stored.dice("Ana", "Ben", 5, 1, 1);
        String owned = leaveFirstLeg();
        GameContext context = context(DiceRules.ID);
        LobbyViewModel lobby = new LobbyViewModel(DiceRules.GAME, new DiceUi(context).setup(), context);

        assertThat(stored.matches.resumable("dice").join().map(MatchSummary::id))
                .contains(own);
        for (int times = 0; times < 2; times++) {
            lobby.refresh();
            lobby.startNew();
            navigator.played.get(times).forfeit(Seat.ONE);
            navigator.played.get(times).close();
        }

        assertThat(Run.of(home, "", "dice", "--resume").err()).contains("no unfinished match");
        assertThat(stored.store.find(own).orElseThrow().standing().status()).isEqualTo(Status.ABANDONED);
        assertThat(stored.store.find(owned).orElseThrow().standing().status()).isEqualTo(Status.UNFINISHED);
    }

    @Test
    void afterARestartAnOwnerFindsItsStateAndItsMatches() {
        String id = leaveFirstLeg();
        stored.matches.saveOwnerState("cup", "2026", "Ana, Ben").join();
        stored.close();
        stored = new Stored(home);
        stored.matches.saveOwnerState("cup", "2027", "Cy").join();
        stored.matches.saveOwnerState("cup", "2026", "Ana, Ben").join();

        assertThat(stored.matches.owners("cup").join()).containsExactly("2027", "2026");

        assertThat(stored.matches.ownerState("cup", "2026").join()).contains("Ana, Ben");
        assertThat(stored.matches.owned("cup", "2026").join())
                .map(MatchSummary::id)
                .containsExactly(id);
        assertThat(stored.matches.ownedAndPlayedBy("cup", Player.person("ANA")).join())
                .map(MatchSummary::id)
                .containsExactly(id);
        assertThat(stored.matches.ownedAndPlayedBy("cup", Player.person("Ben")).join())
                .isEmpty();
    }

    @Test
    void anOwnerAndAForfeitTravelInTheMatchFileButNotIntoARematch(@TempDir Path elsewhere) {
        String id = leaveFirstLeg();
        try (var match = stored.matches.resume(id).join()) {
            match.forfeit(Seat.TWO);
            assertThat(match.header().plan().reseeded(2).ownership()).isEmpty();
        }
        Path file = home.resolve("leg.parlour");
        stored.matches.export(id, file).join();

        try (Stored other = new Stored(elsewhere)) {
            other.matches.importFile(file).join();
            assertThat(other.matches.owned("cup", "2026").join())
                    .isEqualTo(stored.matches.owned("cup", "2026").join())
                    .hasSize(1);
            assertThat(new HistoryWords(Games.CATALOGUE, Tape.CLOCK)
                            .result(other.list().get(0)))
                    .isEqualTo("Ana won by forfeit");
        }
    }

    private String leaveFirstLeg() {
        try (var match = stored.matches.start(Plans.dice(Tape.ANA_AND_BEN, 5, 1).ownedBy(FIRST_LEG))) {
            match.play(DiceInput.ROLL);
            return match.header().id();
        }
    }
}
