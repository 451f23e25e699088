package parlour.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.app.Games;
import parlour.app.Run;
import parlour.core.MatchPlan;
import parlour.core.Ownership;
import parlour.core.Seat;
import parlour.games.dice.DiceRules;
import parlour.games.dice.engine.DiceInput;
import parlour.games.dice.ui.DiceUi;
import parlour.games.rps.engine.Rival;
import parlour.storage.Stored;
import parlour.ui.WithServices;
import parlour.ui.history.wording.HistoryWords;
import parlour.ui.lobby.LobbyViewModel;
import parlour.ui.setup.GameContext;

class OwnersTest extends WithServices {
    private static final Ownership FIRST_LEG = new Ownership("cup", "2026", "1");

    private final List<MatchSummary> heard = new ArrayList<>();

    /** Dice, then the hand game, then nothing. */
    private final Owner cup = new Owner() {
        @Override
        public String kind() {
            return "cup";
        }

        @Override
        public void ended(MatchSummary match) {
            heard.add(match);
        }

        @Override
        public Optional<MatchPlan<?, ?, ?>> next(MatchSummary ended) {
            return ended.game().equals("dice")
                    ? Optional.of(Plans.rps("Ana", Rival.RANDOM, 3, 1).ownedBy(new Ownership("cup", "2026", "2")))
                    : Optional.empty();
        }
    };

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
    void afterARestartTheOwnerFindsItsMatchHearsItEndAndDecidesWhatFollows() {
        String id = leaveFirstLeg();
        stored.matches.saveOwnerState("cup", "2026", "Ana, Ben").join();
        stored.close();
        stored = new Stored(home);
        stored.matches.addOwner(cup);

        assertThat(stored.matches.ownerState("cup", "2026").join()).contains("Ana, Ben");
        assertThat(stored.matches.owned("cup", "2026").join())
                .map(MatchSummary::id)
                .containsExactly(id);
        var first = stored.matches.resume(id).join().as(DiceRules.class);
        new MatchRunner<>(first, DiceRules.BOTH_ROLL).run();
        first.close();
        Match<?, ?, ?> second = stored.matches.start(stored.matches.next(first).orElseThrow());
        second.forfeit(Seat.ONE);

        assertThat(heard)
                .extracting(
                        MatchSummary::game,
                        match -> match.ownership().orElseThrow().part(),
                        match -> match.standing().forfeit())
                .containsExactly(tuple("dice", "1", false), tuple("rps", "2", true));
        assertThat(stored.matches.owned("cup", "2026").join())
                .map(MatchSummary::standing)
                .isEqualTo(heard.stream().map(MatchSummary::standing).toList());
        assertThat(stored.matches.next(second)).isEmpty();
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
