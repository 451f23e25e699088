package parlour.games.rps.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.games.rps.TwoPlayerRules;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Throw;
import parlour.games.rps.engine.TwoPlayerEngine;
import parlour.match.Match;
import parlour.match.Tape;
import parlour.ui.FakeNavigator;
import parlour.ui.FakeScheduler;
import parlour.ui.Keys;

class TwoPlayerViewModelTest {
    private final FakeScheduler scheduler = new FakeScheduler();
    private final Match<RpsSetup, Throw, TwoPlayerEngine> match =
            new Tape().start(new TwoPlayerRules().plan(new RpsSetup(2), Tape.ANA_AND_BEN, 1));
    private final TwoPlayerViewModel model = new TwoPlayerViewModel(new FakeNavigator().match(match), scheduler);

    @Test
    void bothThrowsStayHiddenAndOnlyTheFirstKeyCounts() {
        press("S", "D", "A");
        assertThat(model.tableProperty().get())
                .isEqualTo(new TwoPlayerViewModel.TableState(Set.of(Seat.ONE), Optional.empty()));
        assertThat(model.sentence().getValue()).isEqualTo("Waiting for Ben…");

        press("J", "K", "A");
        assertThat(model.rounds()).isEmpty();
        assertThat(model.match().scoreProperty().get()).isEqualTo(Score.NIL);

        scheduler.pass(TwoPlayerViewModel.MILLIS_OF_SUSPENSE);
        assertThat(model.sentence().getValue()).isEqualTo("Stone blunts scissor. Ana takes the round.");
        assertThat(match.awaited()).containsExactly(Seat.ONE, Seat.TWO);
    }

    private void press(String... keys) {
        Stream.of(keys).forEach(key -> Keys.press(model.keys(), key));
    }

    @Test
    void bluffsNeverBecomeTheNextThrow() {
        press("A", "K");
        for (String bluff : List.of("J", "L", "J")) {
            scheduler.pass(TwoPlayerViewModel.MILLIS_OF_SUSPENSE - 1);
            press(bluff);
        }
        scheduler.pass(TwoPlayerViewModel.MILLIS_OF_SUSPENSE);
        press("L");
        assertThat(model.rounds()).hasSize(1);
        assertThat(match.awaited()).containsExactly(Seat.ONE, Seat.TWO);

        scheduler.pass(TwoPlayerViewModel.MILLIS_TO_LOOK);
        press("L");
        assertThat(match.awaited()).containsExactly(Seat.ONE);
    }
}
