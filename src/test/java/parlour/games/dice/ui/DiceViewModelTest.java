package parlour.games.dice.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import parlour.core.Score;
import parlour.games.dice.DiceRules;
import parlour.games.dice.engine.DiceEngine;
import parlour.games.dice.engine.DiceInput;
import parlour.games.dice.engine.DiceSetup;
import parlour.games.dice.engine.Roll;
import parlour.games.dice.engine.Stake;
import parlour.match.Match;
import parlour.match.Plans;
import parlour.match.Status;
import parlour.match.Tape;
import parlour.ui.Keys;
import parlour.ui.WithServices;

class DiceViewModelTest extends WithServices {
    private final Tape tape = new Tape();

    private final Match<DiceSetup, DiceInput, DiceEngine> match = tape.start(Plans.dice(Tape.ANA_AND_BEN, 12, 3));
    private DiceViewModel model;

    @BeforeEach
    void sitDown() {
        model = new DiceViewModel(navigator.match(match), context(DiceRules.ID));
    }

    @Test
    void aRollIsSavedAtOnceButShownOnlyWhenTheDieLands() {
        Stake shownFirst = model.positionProperty().get().stake();
        model.roll();
        assertThat(tape.rounds()).hasSize(1);
        assertThat(model.rolls()).isEmpty();
        assertThat(model.match().scoreProperty().get()).isEqualTo(Score.NIL);
        assertThat(model.positionProperty().get().stake()).isEqualTo(shownFirst);

        model.land();
        assertThat(model.rolls()).extracting(Roll::stake).containsExactly(shownFirst);
        assertThat(model.match().scoreProperty().get())
                .isEqualTo(tape.standing().score());
        assertThat(model.progress().getValue()).isEqualTo("Round 2\nof 12");
    }

    @Test
    void rollingWhileTheDieTumblesOnlyLandsIt() {
        model.roll();
        model.roll();
        assertThat(model.tumblingProperty().get()).isFalse();
        assertThat(tape.rounds()).hasSize(1);
    }

    @Test
    void oneSentenceExplainsEachChange() {
        Set<Boolean> seen = new HashSet<>();
        for (int round = 1; round < 12; round++) {
            model.roll();
            model.land();
            Roll roll = model.rolls().get(0);
            seen.add(roll.success());
            assertThat(model.sentenceProperty().get())
                    .isEqualTo((roll.success()
                                    ? "%s rolled a %d, wins %d and keeps the die."
                                    : "%s rolled a %d, loses %d and passes the die.")
                            .formatted(
                                    roll.roller().pick("Ana", "Ben"),
                                    roll.die(),
                                    roll.stake().points()));
        }
        assertThat(seen).hasSize(2);
    }

    @Test
    void finishNowPlaysTheRestAndItsOwnerSaysWhatFollows() {
        model.autoPlayProperty().set(true);
        model.roll();
        model.finishNow();
        assertThat(model.match().nextSteps()).isEmpty();
        model.land();
        assertThat(model.rolls()).extracting(Roll::number).containsExactly(12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1);
        assertThat(model.autoPlayProperty().get()).isFalse();
        assertThat(model.match().overProperty().get()).isTrue();
        assertThat(model.match().verdict())
                .isEqualTo(tape.standing().status() == Status.WON_BY_ONE ? "Ana wins" : "Ben wins");
        model.match().nextSteps().get(0).action().run();
        assertThat(navigator.places).containsExactly("next leg");
    }

    @Test
    void aResumedMatchShowsItsEarlierRounds() {
        model.roll();
        model.land();
        DiceViewModel resumed = new DiceViewModel(navigator.match(tape.resume(match.header())), context(DiceRules.ID));
        assertThat(resumed.rolls()).isEqualTo(model.rolls());
        assertThat(resumed.positionProperty().get())
                .isEqualTo(model.positionProperty().get());
    }

    @Test
    void aKeyDuringTheTumbleOnlyLandsTheDie() {
        Keys.press(model.keys(), "Space");
        Keys.press(model.keys(), "F");
        assertThat(model.rolls()).hasSize(1);
        Keys.press(model.keys(), "F");
        assertThat(tape.rounds()).hasSize(12);
    }
}
