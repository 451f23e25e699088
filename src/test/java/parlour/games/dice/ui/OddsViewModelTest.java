package parlour.games.dice.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.core.Lineup;
import parlour.core.Outcome;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.games.dice.DiceRules;
import parlour.games.dice.chance.Fairness;
import parlour.games.dice.chance.Odds;
import parlour.games.dice.engine.DiceEngine;
import parlour.games.dice.engine.DiceInput;
import parlour.games.dice.engine.DiceSetup;
import parlour.games.dice.engine.Roll;
import parlour.match.Match;
import parlour.match.Plans;
import parlour.match.Replay;
import parlour.match.SavedMatch;
import parlour.match.Tape;
import parlour.ui.OnFxThread;
import parlour.ui.Services;
import parlour.ui.WithServices;
import parlour.ui.replay.ReplayViewModel;
import parlour.words.Words;

/** On seed 4, twelve rounds end with Player 2 ahead by 200, and out of reach before the last. */
class OddsViewModelTest extends WithServices {
    private static final Player COMPUTER = DiceRules.COMPUTER;

    @Test
    void theOddsWaitForTheDieAndThenNameTheLeader() {
        DiceViewModel model = start(Tape.ANA_AND_BEN, 5);
        OddsViewModel odds = model.odds();

        model.roll();
        assertThat(odds.exactOdds().getValue())
                .isEqualTo("Chance to win\nAna: 0.492731\nDraw: 0.014538\nBen: 0.492731");
        assertThat(odds.chance().getValue()).isEqualTo("Even chances");

        model.land();
        Roll roll = model.lastRoll().orElseThrow();
        assertThat(odds.oddsProperty().get()).isEqualTo(Odds.of(roll.after().lead(), 4));
        assertThat(odds.chance().getValue())
                .startsWith(model.match().name(roll.favoured()) + ": ")
                .endsWith("% to win");
    }

    @Test
    void onlyCertaintyIsCalledAllOrNothing() {
        Words words = Words.of(DiceRules.ID);
        assertThat(ChanceText.win(words, Odds.of(19_990, 100), Seat.ONE)).isEqualTo(">99.9%");
        assertThat(ChanceText.win(words, Odds.of(19_990, 100), Seat.TWO)).isEqualTo("<0.1%");
        assertThat(ChanceText.win(words, Odds.of(20_010, 100), Seat.ONE)).isEqualTo("100%");
        assertThat(ChanceText.win(words, Odds.of(20_010, 100), Seat.TWO)).isEqualTo("0%");
    }

    @Test
    void aResumedMatchOutOfReachSaysSoAndMarksItsSwingAtTheEnd() {
        DiceViewModel model = open(stored.matches
                .resume(stored.dice("Ana", "Ben", 12, 11, 4))
                .join()
                .as(DiceRules.class));
        assertThat(model.need().getValue()).isEqualTo("Ben cannot be caught. Finish now?");
        assertThat(model.odds().uncatchable().getValue()).contains(Seat.TWO);

        assertThat(model.odds().swingLine().getValue()).isEmpty();

        model.finishNow();
        model.land();
        assertThat(model.odds().leadLine().getValue()).isEqualTo("Ben won by 200");
        assertThat(model.odds().swingLine().getValue())
                .isEqualTo("Biggest swing: round 7. A 2 for 200 took Ben from 35.1% to 62.2%.");
    }

    @Test
    void theComputerRollsOnItsOwnTurnsAlone() {
        for (Lineup players :
                List.of(Lineup.of(Player.person("Ana"), COMPUTER), Lineup.of(COMPUTER, Player.person("Ana")))) {
            DiceViewModel model = start(players, 12);
            for (int round = 0; round < 12; round++) {
                assertThat(scheduler.waiting())
                        .isEqualTo(players.in(model.positionProperty().get().roller())
                                .computer());
                model.roll();
                assertThat(scheduler.waiting()).isFalse();
                model.land();
            }
            assertThat(scheduler.waiting()).isFalse();
        }
    }

    @Test
    void twoComputersCanBeStoppedAndWaitWhileTheDiceAreChecked() {
        DiceViewModel model = start(Lineup.of(COMPUTER, COMPUTER), 12);
        FairnessViewModel fairness = model.askIfFair();
        assertThat(scheduler.waiting()).isFalse();
        fairness.close();
        scheduler.pass(DiceViewModel.MILLIS_BEFORE_AUTO_ROLL);
        model.land();
        assertThat(model.rolls()).hasSize(1);
        assertThat(scheduler.waiting()).isTrue();
        model.autoPlayProperty().set(false);
        assertThat(scheduler.waiting()).isFalse();
    }

    @Test
    void aReplayHasTheSameOddsAndNoOneRollsInIt() {
        Match<DiceSetup, DiceInput, DiceEngine> match =
                stored.matches.start(Plans.dice(Lineup.of(COMPUTER, COMPUTER), 12, 4));
        DiceViewModel played = open(match);
        played.finishNow();
        played.land();
        SavedMatch<?, ?, ?> saved = stored.matches.load(match.header().id()).join();
        Replay<DiceSetup, DiceInput, DiceEngine> replay = new Replay<>(new SavedMatch<>(
                match.header(), saved.recording(), saved.rounds(), saved.standing(), saved.playedAt()));
        replay.seek(11);
        ReplayViewModel<DiceSetup, DiceInput, DiceEngine> transport =
                new ReplayViewModel<>(replay, 1, navigator.preferences, () -> {});
        DiceViewModel watched = new DiceViewModel(transport.match(), context(DiceRules.ID));
        assertThat(scheduler.waiting()).isFalse();
        assertThat(watched.need().getValue()).isEqualTo("Computer 2 cannot be caught.");

        replay.advance(1);
        watched.land();
        assertThat(watched.odds().swingProperty().get())
                .isPresent()
                .isEqualTo(played.odds().swingProperty().get());
    }

    @Test
    void theRecordCountsBothSeatsAndThisMatchOnceItsLastDieLands() {
        stored.dice("ben", "ANA", 12, 12, 4);
        stored.dice("Ana", "Cleo", 12, 12, 4);
        DiceViewModel model = open(stored.matches
                .resume(stored.dice("Ana", "Ben", 12, 11, 4))
                .join()
                .as(DiceRules.class));
        model.roll();
        assertThat(model.record().board().getValue()).isEqualTo("Matches 1–0");
        model.land();
        assertThat(model.record().line().getValue()).isEqualTo("Ana and Ben are level at 1–1 in matches.");
        model.record().add(Outcome.DRAW);
        model.record().add(Outcome.TWO);
        assertThat(model.record().line().getValue()).isEqualTo("Ben leads Ana by 2–1 in matches, with 1 draw.");
    }

    @Test
    void fairnessCountsThisMatchAndTheHistoryWithoutRepeats() {
        stored.dice("Cleo", "Dan", 10, 10, 4);
        DiceViewModel model = start(Tape.ANA_AND_BEN, 29);
        model.finishNow();
        model.land();
        FairnessViewModel fairness = model.askIfFair();

        Fairness match = fairness.match().getValue();
        assertThat(fairness.historyProperty().get()).contains(new Fairness(match.faces(), match.types(), 10));
        assertThat(fairness.historyLineProperty().get()).isEqualTo("29 rolls, leaving out 10 that repeat a seed");
        assertThat(fairness.verdict(match.faces())).isEqualTo("Too few rolls to tell");
        assertThat(fairness.reason(match.faces())).isEqualTo("The test needs 1 more roll.");
        assertThat(fairness.reason(match.types())).startsWith("Fair dice stray this far");
    }

    @Test
    void theHistoryIsReadOnItsOwnThreadAndNotOnceTheQuestionIsClosed() {
        List<Runnable> waiting = new ArrayList<>();
        Services slow = services(waiting::add);
        FairnessViewModel fairness =
                new FairnessViewModel(start(Tape.ANA_AND_BEN, 5).positionProperty(), slow, Words.of(DiceRules.ID));
        fairness.open();
        fairness.close();
        fairness.open();

        OnFxThread.runAtOnce(waiting.get(0));
        assertThat(fairness.historyLineProperty().get()).isEqualTo("counting…");
        OnFxThread.runAtOnce(waiting.get(1));
        assertThat(fairness.historyLineProperty().get()).isEqualTo("no rolls yet");
    }

    private DiceViewModel start(Lineup players, int rounds) {
        return open(stored.matches.start(Plans.dice(players, rounds, 4)));
    }

    private DiceViewModel open(Match<DiceSetup, DiceInput, DiceEngine> match) {
        return new DiceViewModel(navigator.match(match), context(DiceRules.ID));
    }
}
