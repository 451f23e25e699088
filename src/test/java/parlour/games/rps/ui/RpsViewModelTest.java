package parlour.games.rps.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import javafx.beans.property.SimpleBooleanProperty;
import org.junit.jupiter.api.Test;
import parlour.core.Score;
import parlour.games.rps.Duel;
import parlour.games.rps.engine.Exchange;
import parlour.games.rps.engine.RpsInput;
import parlour.games.rps.engine.Rival;
import parlour.games.rps.engine.RpsEngine;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Throw;
import parlour.match.Match;
import parlour.match.Plans;
import parlour.match.Tape;
import parlour.ui.FakeNavigator;

class RpsViewModelTest {
    private final Tape tape = new Tape();
    private final RpsViewModel model = new RpsViewModel(
            new FakeNavigator().table(tape.start(Plans.rps("Ana", Rival.RANDOM, RpsSetup.ENDLESS, 3))),
            new SimpleBooleanProperty(),
            Runnable::run);

    @Test
    void theComputersThrowIsRecordedBeforeThePersonChooses() {
        assertThat(tape.recording().text()).matches("1 COMPUTER \\w+\n");
        assertThat(model.lastExchange()).isEmpty();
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
        Score score = model.table().scoreProperty().get();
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
        FakeNavigator trail = new FakeNavigator();
        var match = new Tape().start(Plans.rps("Ana", Rival.RANDOM, RpsSetup.ENDLESS, 3));
        RpsViewModel marathon = new RpsViewModel(trail.table(match), new SimpleBooleanProperty(), Runnable::run);
        while (!match.full()) {
            match.play(new RpsInput(match.engine().turn(), Throw.STONE));
        }
        marathon.reveal();
        marathon.reveal();
        assertThat(trail.places).containsExactly("rematch");
        assertThat(marathon.table().overProperty().get()).isFalse();
    }

    @Test
    void whyFollowsTheRevealAndGivesWayToTheHabitsAtTheEnd() {
        SimpleBooleanProperty asks = new SimpleBooleanProperty();
        RpsViewModel reader = new RpsViewModel(
                new FakeNavigator().table(tape.start(Plans.rps("Ana", Rival.READER, RpsSetup.ENDLESS, 3))),
                asks,
                Runnable::run);
        reader.askWhy();
        for (int round = 0; round < 3; round++) {
            reader.reveal();
            reader.play(Throw.STONE);
        }
        assertThat(reader.whyProperty().get().get(0)).startsWith("It had nothing to go on");

        reader.reveal();
        assertThat(reader.whyProperty().get().get(0)).startsWith("It expected Stone");
        assertThat(reader.moodProperty().get()).isEqualTo(Mood.PLEASED);

        reader.table().end();
        assertThat(reader.whyProperty().get()).isEmpty();
        reader.askWhy();
        assertThat(reader.whyProperty().get()).hasSize(2);
        reader.askWhy();
        assertThat(asks.get()).as("still open in the next match").isTrue();
    }

    @Test
    void endingLevelIsADraw() {
        model.table().end();
        assertThat(model.table().overProperty().get()).isTrue();
        assertThat(model.table().verdict()).isEqualTo("It’s a draw");
    }

    @Test
    void aLongMatchIsRecalledInTurnsAndAnEarlyThrowWaitsForIt() {
        Queue<Runnable> turns = new ArrayDeque<>();
        var match = longMatch();
        RpsViewModel resumed = new RpsViewModel(new FakeNavigator().table(match), new SimpleBooleanProperty(true), turns::add);
        resumed.play(Throw.CLOTH);
        assertThat(resumed.whyProperty().get()).containsExactly("It is going over the match again…");
        assertThat(match.engine().exchanges()).hasSize(700);

        while (!turns.isEmpty()) {
            turns.remove().run();
        }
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
        Queue<Runnable> turns = new ArrayDeque<>();
        new RpsViewModel(new FakeNavigator().table(longMatch()), new SimpleBooleanProperty(), turns::add).close();
        turns.remove().run();
        assertThat(turns).isEmpty();
    }

    private static Match<RpsSetup, RpsInput, RpsEngine> longMatch() {
        var match = new Tape().start(Plans.rps("Ana", Rival.READER, RpsSetup.ENDLESS, 3));
        Collections.nCopies(700, Throw.STONE).forEach(new Duel(match)::play);
        return match;
    }
}
