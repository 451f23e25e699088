package parlour.games.rps.bot.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import parlour.core.Rng;

class ConsensusTest {

    private final Strategies repertoire = new Strategies();
    private final RecentRounds past = new RecentRounds();

    @Test
    void scoresAreTheStrategiesOwnOverEachStretchHoweverOftenTheyAreAsked() {
        Rng rng = new Rng(1);
        List<int[]> gains = new ArrayList<>();
        int[] scores = new int[repertoire.size()];
        for (int round = 0; round < 100; round++) {
            int own = rng.below(3);
            int theirs = rng.below(3);
            gains.add(Arrays.stream(repertoire.choose(past))
                    .map(shape -> RecentRounds.score(shape, own))
                    .toArray());
            repertoire.learn(own, theirs);
            repertoire.learn(own, theirs);
            past.add(own, theirs);

            for (int rounds : List.of(10, Strategies.LONGEST_STRETCH, Strategies.ALL_ROUNDS)) {
                List<int[]> stretch = gains.subList(Math.max(0, gains.size() - rounds), gains.size());
                repertoire.score(rounds, scores);
                assertThat(scores)
                        .isEqualTo(IntStream.range(0, scores.length)
                                .map(strategy -> stretch.stream()
                                        .mapToInt(gain -> gain[strategy])
                                        .sum())
                                .toArray());
            }
        }
    }

    @Test
    void expectsTheThrowThatBeatsOraclesOwnPattern() {
        Consensus consensus = new Consensus(repertoire, 10, 0.5);
        Rng rng = new Rng(2);
        int[] cycle = {0, 0, 1, 2, 1};
        for (int round = 0; round < 60; round++) {
            int own = cycle[round % cycle.length];
            int guess = consensus.guess(past);
            if (round >= 30) {
                assertThat(RecentRounds.score(guess, own)).as("round %d", round).isEqualTo(1);
            }
            int theirs = rng.below(3);
            consensus.learn(past, own, theirs);
            past.add(own, theirs);
        }
    }
}
