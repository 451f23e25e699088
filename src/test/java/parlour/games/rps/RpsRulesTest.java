package parlour.games.rps;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import parlour.core.Frequencies;
import parlour.core.Lineup;
import parlour.core.Outcome;
import parlour.core.Player;
import parlour.core.Rng;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.games.rps.engine.Exchange;
import parlour.games.rps.engine.ExchangeResult;
import parlour.games.rps.engine.Habit;
import parlour.games.rps.engine.OpponentKind;
import parlour.games.rps.engine.RpsEngine;
import parlour.games.rps.engine.RpsInput;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Throw;
import parlour.games.rps.explanation.HabitReport;
import parlour.games.rps.opponent.OpponentAgent;
import parlour.games.rps.opponent.Opponents;
import parlour.match.Match;
import parlour.match.Plans;
import parlour.match.Status;
import parlour.match.Tape;
import parlour.words.Words;

class RpsRulesTest {
    private final Tape tape = new Tape();

    @ParameterizedTest
    @CsvSource({
        "SCISSOR, SCISSOR, DRAW, 0, 0", "SCISSOR, STONE, COMPUTER_WIN, 0, 1", "SCISSOR, CLOTH, HUMAN_WIN, 1, 0",
        "STONE, SCISSOR, HUMAN_WIN, 1, 0", "STONE, STONE, DRAW, 0, 0", "STONE, CLOTH, COMPUTER_WIN, 0, 1",
        "CLOTH, SCISSOR, COMPUTER_WIN, 0, 1", "CLOTH, STONE, HUMAN_WIN, 1, 0", "CLOTH, CLOTH, DRAW, 0, 0"
    })
    void allNinePairs(Throw human, Throw computer, ExchangeResult result, int humanScore, int computerScore) {
        Match<RpsSetup, RpsInput, RpsEngine> match = start(RpsSetup.ENDLESS);
        match.play(RpsInput.computer(computer));
        match.play(RpsInput.human(human));

        assertThat(match.engine().exchanges()).extracting(Exchange::result).containsExactly(result);
        assertThat(match.engine().score()).isEqualTo(new Score(humanScore, computerScore));
    }

    @Test
    void theClassicComputerIsUniformWhateverItFaces() {
        Match<RpsSetup, RpsInput, RpsEngine> match = start(RpsSetup.ENDLESS);
        Duel duel = new Duel(match);
        Collections.nCopies(9_000, Throw.STONE).forEach(duel::play);

        Frequencies.assertUniform(match.engine().exchanges().stream().map(Exchange::computer), Throw.ALL);
        assertThat(match.over()).isFalse();
    }

    @Test
    void firstToEndsAtThatManyWinsAndCannotBeEndedSooner() {
        Match<RpsSetup, RpsInput, RpsEngine> match = start(2);
        for (Throw human : List.of(Throw.CLOTH, Throw.STONE, Throw.SCISSOR, Throw.CLOTH)) {
            match.end();
            assertThat(match.over()).isFalse();
            match.play(RpsInput.computer(Throw.STONE));
            match.play(RpsInput.human(human));
        }
        assertThat(match.outcome()).contains(Outcome.ONE);
    }

    @Test
    void anEndlessMatchThatIsEndedGoesToTheLeader() {
        Match<RpsSetup, RpsInput, RpsEngine> match = start(RpsSetup.ENDLESS);
        match.play(RpsInput.computer(Throw.STONE));
        match.play(RpsInput.human(Throw.SCISSOR));
        match.end();

        assertThat(tape.standing().status()).isEqualTo(Status.WON_BY_TWO);
    }

    @ParameterizedTest
    @EnumSource
    void resumingChangesNeitherWhatTheComputerThrowsNorWhy(OpponentKind kind) {
        var plan = Plans.rps("Ana", kind, RpsSetup.ENDLESS, 5);
        Rng person = new Rng(1);
        Tape unbroken = new Tape();
        Duel duel = new Duel(unbroken.start(plan));
        Match<RpsSetup, RpsInput, RpsEngine> match = tape.start(plan);
        for (int round = 0; round < 20; round++) {
            match = tape.resume(match.header());
            Duel resumed = new Duel(match);
            assertThat(resumed.opponent().lastReason())
                    .isEqualTo(duel.opponent().lastReason());
            Throw shape = person.pick(Throw.ALL);
            duel.play(shape);
            resumed.play(shape);
        }
        assertThat(tape.recording()).isEqualTo(unbroken.recording());
    }

    @Test
    void aThrowLaidByAnotherVersionStandsButIsNotExplained() {
        var plan = Plans.rps("Ana", OpponentKind.ORACLE, RpsSetup.ENDLESS, 5);
        Throw other = Opponents.of(plan.lineup().in(Seat.TWO), 5).next().beater();
        Match<RpsSetup, RpsInput, RpsEngine> match = tape.start(plan);
        match.play(RpsInput.computer(other));
        Duel duel = new Duel(match);

        duel.play(Throw.STONE);
        assertThat(match.engine().exchanges().get(0).computer()).isEqualTo(other);
        assertThat(duel.opponent().lastReason()).isEmpty();

        duel.play(Throw.STONE);
        assertThat(duel.opponent().lastReason()).isPresent();
        assertThat(new OpponentAgent(match).lastReason())
                .as("a replay cannot tell whose throw it was")
                .isEmpty();
    }

    @Test
    void creatureFollowsTheStoredHabitWhateverTheSeedWouldDraw() {
        for (Habit habit : Habit.values()) {
            Player creature = Player.computer("rps", "Creature", Map.of("strategy", "CREATURE", "habit", habit.name()));
            var plan = new RpsRules().plan(new RpsSetup(RpsSetup.ENDLESS), Lineup.of(Plans.ANA, creature), 5);
            Match<RpsSetup, RpsInput, RpsEngine> match = new Tape().start(plan);
            Duel duel = new Duel(match);
            Rng person = new Rng(1);
            for (int round = 0; round < 300; round++) {
                duel.play(person.pick(Throw.ALL));
            }
            String secret = new HabitReport(Words.of(RpsRules.ID, Locale.ROOT))
                    .secret(plan.lineup(), match.engine().exchanges())
                    .orElseThrow();
            // Four throws in five are the habit's, and a third of the whims agree with it by luck.
            assertThat(secret).matches("Creature’s secret: it .*\\. It kept to that in 2[4-7]\\d of 29[89] rounds\\.");
        }
    }

    @Test
    void aRematchDrawsAnotherHabit() {
        var first = Plans.rps("Ana", OpponentKind.CREATURE, 5, 0);
        assertThat(LongStream.range(0, 100)
                        .mapToObj(seed -> OpponentKind.habitOf(
                                        first.reseeded(seed).lineup().in(Seat.TWO))
                                .orElseThrow()))
                .containsOnly(Habit.values());
    }

    private Match<RpsSetup, RpsInput, RpsEngine> start(int firstTo) {
        return tape.start(Plans.rps("Ana", OpponentKind.RANDOM, firstTo, 5));
    }
}
