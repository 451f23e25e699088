package parlour.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import parlour.core.Event;
import parlour.core.Lineup;
import parlour.core.Seat;
import parlour.games.dice.DiceRules;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.Steer;
import parlour.games.rps.engine.OpponentKind;
import parlour.games.rps.engine.RpsInput;
import parlour.games.rps.engine.Throw;

class MatchRunnerTest {
    private final Tape tape = new Tape();

    @Test
    void aStepWaitsForEverySeatAndAComputerIsAskedOncePerStep() {
        var match = tape.start(Plans.pong(Lineup.of(Plans.ANA, Level.HARD.player()), Mode.ARCADE, 11, 1));
        var runner = new MatchRunner<>(match);

        assertThat(runner.step()).isFalse();
        assertThat(runner.step()).isFalse();
        assertThat(match.awaited()).containsExactly(Seat.ONE);
        assertThat(match.play(Seat.TWO, Steer.STILL)).contains("it is not that seat's turn");

        runner.play(Seat.ONE, new Steer(0, 1_000));
        match.flush();
        assertThat(tape.recording().text()).isEqualTo("1 0 1000 0 0\n");
    }

    @Test
    void aComputerAnswersAPersonAndThenWaits() {
        var match = tape.start(Plans.rps("Ana", OpponentKind.READER, 5, 1));
        var runner = new MatchRunner<>(match);
        runner.run();

        runner.play(Seat.ONE, RpsInput.human(Throw.STONE));

        assertThat(List.of(match.steps(), (long) match.rounds())).containsExactly(3L, 1L);
        assertThat(match.awaited()).containsExactly(Seat.ONE);
    }

    @Test
    void aListenerThatHasStoppedHearsNoMore() {
        var match = tape.start(Plans.dice(Tape.ANA_AND_BEN, 5, 1));
        List<Event> heard = new ArrayList<>();
        match.listen(new Consumer<>() {
            @Override
            public void accept(Event event) {
                heard.add(event);
                match.stopListening(this);
            }
        });

        new MatchRunner<>(match, DiceRules.BOTH_ROLL).run();

        assertThat(heard).hasSize(1);
        assertThat(match.rounds()).isEqualTo(5);
    }
}
