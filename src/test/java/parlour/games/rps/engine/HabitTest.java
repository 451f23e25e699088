package parlour.games.rps.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HabitTest {
    /** Stored matches name their habit, so these rows never change. The computer threw Stone twice. */
    @ParameterizedTest
    @CsvSource({
        "CLIMB, CLOTH, CLOTH, CLOTH",
        "DESCEND, SCISSOR, SCISSOR, SCISSOR",
        "BEAT_LAST, STONE, CLOTH, SCISSOR",
        "COPY_LAST, SCISSOR, STONE, CLOTH",
        "YIELD_TO_LAST, CLOTH, SCISSOR, STONE",
        "STAY_AFTER_WIN, STONE, CLOTH, CLOTH",
        "MOVE_AFTER_WIN, CLOTH, STONE, STONE",
        "THE_MISSING_ONE, CLOTH, STONE, SCISSOR",
        "PAIRS, CLOTH, CLOTH, CLOTH",
        "ECHO, SCISSOR, SCISSOR, SCISSOR"
    })
    void eachHabitKeepsItsRule(Habit habit, Throw afterScissor, Throw afterStone, Throw afterCloth) {
        assertThat(Throw.ALL)
                .map(theirs -> habit.after(
                                List.of(new ThrowPair(Throw.STONE, Throw.SCISSOR), new ThrowPair(Throw.STONE, theirs)))
                        .orElseThrow())
                .containsExactly(afterScissor, afterStone, afterCloth);
        assertThat(habit.after(List.of())).isEmpty();
    }

    @Test
    void pairsRepeatsAThrowThatItHasMadeOnlyOnce() {
        assertThat(Habit.PAIRS.after(
                        List.of(new ThrowPair(Throw.STONE, Throw.STONE), new ThrowPair(Throw.CLOTH, Throw.STONE))))
                .contains(Throw.CLOTH);
    }
}
