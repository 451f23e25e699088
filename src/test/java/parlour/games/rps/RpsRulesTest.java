package parlour.games.rps;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.core.Frequencies;
import parlour.core.Outcome;
import parlour.core.Score;
import parlour.games.rps.engine.Exchange;
import parlour.games.rps.engine.Move;
import parlour.games.rps.engine.Result;
import parlour.games.rps.engine.Rival;
import parlour.games.rps.engine.RpsEngine;
import parlour.games.rps.engine.RpsGame;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Throw;
import parlour.match.Match;
import parlour.match.Status;
import parlour.match.Tape;

class RpsRulesTest {
    private final Tape tape = new Tape();

    @ParameterizedTest
    @CsvSource({
        "SCISSOR, SCISSOR, DRAW, 0, 0", "SCISSOR, STONE, COMPUTER_WIN, 0, 1", "SCISSOR, CLOTH, HUMAN_WIN, 1, 0",
        "STONE, SCISSOR, HUMAN_WIN, 1, 0", "STONE, STONE, DRAW, 0, 0", "STONE, CLOTH, COMPUTER_WIN, 0, 1",
        "CLOTH, SCISSOR, COMPUTER_WIN, 0, 1", "CLOTH, STONE, HUMAN_WIN, 1, 0", "CLOTH, CLOTH, DRAW, 0, 0"
    })
    void allNinePairs(Throw human, Throw computer, Result result, int humanScore, int computerScore) {
        Match<RpsSetup, Move, RpsEngine> match = start(RpsSetup.ENDLESS);
        match.play(Move.computer(computer));
        match.play(Move.human(human));

        assertThat(match.engine().exchanges()).extracting(Exchange::result).containsExactly(result);
        assertThat(match.engine().score()).isEqualTo(new Score(humanScore, computerScore));
    }

    @Test
    void theClassicComputerIsUniformWhateverItFaces() {
        Match<RpsSetup, Move, RpsEngine> match = start(RpsSetup.ENDLESS);
        Duel duel = new Duel(match);
        Collections.nCopies(9_000, Throw.STONE).forEach(duel::play);

        Frequencies.assertUniform(match.engine().exchanges().stream().map(Exchange::computer), Throw.ALL);
        assertThat(match.over()).isFalse();
    }

    @Test
    void firstToEndsAtThatManyWinsAndCannotBeEndedSooner() {
        Match<RpsSetup, Move, RpsEngine> match = start(2);
        for (Throw human : List.of(Throw.CLOTH, Throw.STONE, Throw.SCISSOR, Throw.CLOTH)) {
            match.end();
            assertThat(match.over()).isFalse();
            match.play(Move.computer(Throw.STONE));
            match.play(Move.human(human));
        }
        assertThat(match.outcome()).contains(Outcome.ONE);
    }

    @Test
    void anEndlessMatchThatIsEndedGoesToTheLeader() {
        Match<RpsSetup, Move, RpsEngine> match = start(RpsSetup.ENDLESS);
        match.play(Move.computer(Throw.STONE));
        match.play(Move.human(Throw.SCISSOR));
        match.end();

        assertThat(tape.standing().status()).isEqualTo(Status.WON_BY_TWO);
    }

    @Test
    void resumingDoesNotChangeWhatTheComputerThrows() {
        Tape unbroken = new Tape();
        Duel duel = new Duel(unbroken.start(new RpsGame(), new RpsSetup("Ana", Rival.RANDOM, RpsSetup.ENDLESS), 5));
        Match<RpsSetup, Move, RpsEngine> match = start(RpsSetup.ENDLESS);
        for (int round = 0; round < 20; round++) {
            duel.play(Throw.CLOTH);
            match = tape.resume(match.header());
            new Duel(match).play(Throw.CLOTH);
        }
        assertThat(tape.recording()).isEqualTo(unbroken.recording());
    }

    private Match<RpsSetup, Move, RpsEngine> start(int firstTo) {
        return tape.start(new RpsGame(), new RpsSetup("Ana", Rival.RANDOM, firstTo), 5);
    }
}
