package parlour.games.dice.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.core.Lineup;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.core.Seeds;
import parlour.games.dice.DiceMode;
import parlour.games.dice.DiceRules;
import parlour.match.Match;
import parlour.match.Status;
import parlour.ui.WithServices;
import parlour.ui.lobby.LobbyViewModel;
import parlour.ui.lobby.QuickStart;
import parlour.ui.setup.GameContext;

class DiceLobbyTest extends WithServices {
    private final List<Match<?, ?, ?>> played = navigator.played;
    private DiceSetupViewModel form;
    private LobbyViewModel lobby;

    @BeforeEach
    void enter() {
        GameContext context = context(DiceRules.ID);
        form = new DiceSetupViewModel(context);
        form.modeProperty().set(DiceMode.CLASSIC);
        lobby = new LobbyViewModel(DiceRules.GAME, form, context);
        lobby.refresh();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-3", "abc", "", "10001"})
    void aBadRoundCountIsExplainedAndAbandonsNothing(String typed) {
        stored.dice("Ana", "Ben", 9, 2, 1);
        lobby.refresh();
        form.rounds().textProperty().set(typed);

        assertThat(lobby.startNew()).isFalse();
        assertThat(form.rounds().error().get())
                .isEqualTo("The number of rounds must be a whole number from 1 to 10,000.");
        assertThat(stored.store.unfinished("dice")).hasSize(1);
        assertThat(played).isEmpty();
    }

    @Test
    void theLastSetupComesBackAfterARestart() {
        form.rounds().textProperty().set("37");
        form.players().seat(Seat.ONE).nameProperty().set("Ana");
        lobby.startNew();
        enter();
        assertThat(form.plan(0))
                .usingRecursiveComparison()
                .ignoringFields("lineup.players.id")
                .isEqualTo(played.get(0).header().plan().reseeded(0));
    }

    @Test
    void anUnfinishedMatchIsOfferedAndResumed() {
        assertThat(lobby.resumable().get()).isFalse();
        String id = stored.dice("Ana", "Ben", 9, 2, 1);
        lobby.refresh();
        assertThat(lobby.standing().getValue()).contains("Ana v Ben", "after 2 rounds");

        lobby.resume();
        assertThat(played.get(0).header().id()).isEqualTo(id);
        assertThat(played.get(0).rounds()).isEqualTo(2);
    }

    @Test
    void aQuickStartResumesAMatchThatTheCardHasNotShownYet() {
        String id = stored.dice("Ana", "Ben", 9, 2, 1);
        lobby.quickStart(new QuickStart("lobby.play", () -> {}));
        assertThat(played.get(0).header().id()).isEqualTo(id);
    }

    @Test
    void theCardSaysWhoLeads() {
        stored.dice("Player 1", "Ben", 1, 1, 1);
        lobby.refresh();
        assertThat(lobby.cardLine().getValue()).matches("You (lead Ben 1–0|trail Ben 0–1)");
    }

    @Test
    void aTypedSeedIsUsedOnce() {
        lobby.seedProperty().set("tea for two");
        lobby.startNew();
        lobby.startNew();
        assertThat(played.get(0).header().seed())
                .isEqualTo(Seeds.of("tea for two"))
                .isNotEqualTo(played.get(1).header().seed());
    }

    @Test
    void newAbandonsTheMatchOnOffer() {
        String id = stored.dice("Ana", "Ben", 9, 2, 1);
        lobby.refresh();
        lobby.startNew();

        assertThat(stored.store.load(id).standing().status()).isEqualTo(Status.ABANDONED);
        assertThat(stored.rounds()).hasSize(2);
    }

    @Test
    void aMatchTakenUpElsewhereMeanwhileGetsANotice() {
        stored.dice("Ana", "Ben", 9, 2, 1);
        lobby.refresh();
        stored.matches.resumeLatest(DiceRules.ID).join();
        lobby.resume();

        assertThat(played).isEmpty();
        assertThat(notices.currentProperty().get()).contains("another window");
        assertThat(lobby.resumable().get()).isFalse();
    }

    @Test
    void onePersonGetsTheComputerAndKeepsTheSideTheyChose() {
        form.players().seatOnePerson(DiceRules.COMPUTER.name());
        assertThat(form.plan(0).lineup()).isEqualTo(Lineup.of(Player.person("Player 1"), DiceRules.COMPUTER));
        form.players().swap();
        form.players().seatOnePerson(DiceRules.COMPUTER.name());
        assertThat(form.plan(0).lineup()).isEqualTo(Lineup.of(DiceRules.COMPUTER, Player.person("Player 1")));
        form.players().seatTwoPeople();
        assertThat(form.plan(0).lineup().in(Seat.ONE).computer()).isFalse();
    }

    @Test
    void theRecordFollowsTheNamesAsTheyAreTyped() {
        stored.dice("Ana", "Ben", 12, 12, 4);
        form.players().seat(Seat.ONE).nameProperty().set("BEN");
        assertThat(form.record().line().getValue()).isEqualTo("BEN and Player 2 have not finished a match yet.");
        form.players().seat(Seat.TWO).nameProperty().set("ana");
        assertThat(form.record().line().getValue()).isEqualTo("BEN leads ana by 1–0 in matches.");
        form.players().seat(Seat.TWO).nameProperty().set("");
        assertThat(form.record().line().getValue()).isEmpty();
    }
}
