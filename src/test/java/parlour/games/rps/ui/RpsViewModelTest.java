package parlour.games.rps.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.concurrent.Task;
import org.junit.jupiter.api.Test;
import parlour.core.Score;
import parlour.games.rps.Duel;
import parlour.games.rps.engine.Exchange;
import parlour.games.rps.engine.OpponentKind;
import parlour.games.rps.engine.RpsEngine;
import parlour.games.rps.engine.RpsInput;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Throw;
import parlour.match.Match;
import parlour.match.Plans;
import parlour.match.Tape;
import parlour.ui.FakeNavigator;
import parlour.ui.Mood;
import parlour.ui.OnFxThread;
import parlour.ui.Tasks;
import parlour.ui.WithServices;

class RpsViewModelTest extends WithServices {
    private final List<Runnable> held = new ArrayList<>();
    private final Tasks tasks = new Tasks(held::add, notices);
    private final Tape tape = new Tape();
    private final RpsViewModel model = new RpsViewModel(
            new FakeNavigator().match(tape.start(Plans.rps("Ana", OpponentKind.RANDOM, RpsSetup.ENDLESS, 3))),
            new SimpleBooleanProperty(),
            tasks);

    @Test
    void theComputersThrowIsRecordedBeforeThePersonChooses() {
        assertThat(tape.recording().text()).matches("1 COMPUTER \\w+\n");
        assertThat(model.lastExchangeProperty().get()).isEmpty();
    }

    @Test
    void aThrowDuringTheShakeOnlyReveals() {
        model.play(Throw.STONE);
        assertThat(model.exchanges()).isEmpty();
        model.play(Throw.CLOTH);
        assertThat(model.exchanges()).extracting(Exchange::human).containsExactly(Throw.STONE);
        assertThat(tape.rounds()).hasSize(1);
    }

    @Test
    void eachResultIsExplainedAndTallied() {
        Map<String, Integer> said = new HashMap<>();
        for (int round = 0; round < 30; round++) {
            model.play(Throw.STONE);
            model.reveal();
            said.merge(model.sentenceProperty().get(), 1, Integer::sum);
        }
        Score score = model.match().scoreProperty().get();
        int draws = 30 - score.one() - score.two();
        assertThat(said)
                .containsOnly(
                        entry("Stone blunts scissor. Ana takes the round.", score.one()),
                        entry("Cloth wraps stone. Random takes the round.", score.two()),
                        entry("Stone on both sides: a draw.", draws));
        assertThat(model.progressProperty().get()).isEqualTo("Endless\n" + draws + " draws");
    }

    @Test
    void aMatchThatFillsUpGoesStraightOnToTheNextOnce() {

        var match = new Tape().start(Plans.rps("Ana", OpponentKind.RANDOM, RpsSetup.ENDLESS, 3));
        RpsViewModel marathon = new RpsViewModel(navigator.match(match), new SimpleBooleanProperty(), tasks);
        while (!match.full()) {
            match.play(new RpsInput(match.engine().turn(), Throw.STONE));
        }
        marathon.reveal();
        marathon.reveal();
        assertThat(navigator.places).containsExactly("played on");
        assertThat(marathon.match().overProperty().get()).isFalse();
    }

    @Test
    void whyFollowsTheRevealAndGivesWayToTheHabitsAtTheEnd() {
        SimpleBooleanProperty asks = new SimpleBooleanProperty();
        RpsViewModel reader = new RpsViewModel(
                new FakeNavigator().match(tape.start(Plans.rps("Ana", OpponentKind.READER, RpsSetup.ENDLESS, 3))),
                asks,
                tasks);
        reader.askWhy();
        for (int round = 0; round < 3; round++) {
            reader.reveal();
            reader.play(Throw.STONE);
        }
        assertThat(reader.whyProperty().get().get(0)).startsWith("It had nothing to go on");

        reader.reveal();
        assertThat(reader.whyProperty().get().get(0)).startsWith("It expected Stone");
        assertThat(reader.moodProperty().get()).isEqualTo(Mood.PLEASED);

        reader.match().end();
        assertThat(reader.whyProperty().get()).isEmpty();
        reader.askWhy();
        assertThat(reader.whyProperty().get()).hasSize(2);
        reader.askWhy();
        assertThat(asks.get()).as("still open in the next match").isTrue();
    }

    @Test
    void endingLevelIsADraw() {
        model.match().end();
        assertThat(model.match().overProperty().get()).isTrue();
        assertThat(model.match().verdict()).isEqualTo("It’s a draw");
    }

    @Test
    void aLongMatchIsRecalledInTheBackgroundAndAnEarlyThrowWaitsForIt() {

        var match = longMatch();
        RpsViewModel resumed =
                new RpsViewModel(new FakeNavigator().match(match), new SimpleBooleanProperty(true), tasks);
        resumed.play(Throw.CLOTH);
        assertThat(resumed.whyProperty().get()).containsExactly("It is going over the match again…");
        assertThat(match.engine().exchanges()).hasSize(700);

        OnFxThread.runAtOnce(held.get(0));
        assertThat(resumed.whyProperty().get().get(0)).startsWith("It expected Stone");
        resumed.reveal();
        assertThat(resumed.exchanges())
                .hasSize(701)
                .first()
                .extracting(Exchange::human)
                .isEqualTo(Throw.CLOTH);
    }

    @Test
    void leavingStopsTheRecall() {

        new RpsViewModel(new FakeNavigator().match(longMatch()), new SimpleBooleanProperty(), tasks).close();
        assertThat((Task<?>) held.get(0)).isCancelled();
    }

    private static Match<RpsSetup, RpsInput, RpsEngine> longMatch() {
        var match = new Tape().start(Plans.rps("Ana", OpponentKind.READER, RpsSetup.ENDLESS, 3));
        Collections.nCopies(700, Throw.STONE).forEach(new Duel(match)::play);
        return match;
    }
}
