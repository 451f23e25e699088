package parlour.rivals;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.app.Games;
import parlour.core.Lineup;
import parlour.core.Outcome;
import parlour.games.pong.bot.PongRival;
import parlour.games.pong.bot.RepeatedShot;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.simulation.Series;
import parlour.match.Plans;
import parlour.presets.Rival;

class LadderIT {
    private final List<Rival> rivals = new Ladder(Games.PRESETS).rivals();

    @ParameterizedTest
    @CsvSource({"pong, 40", "dice, 400", "rps, 200", "texty, 100"})
    void eachRivalIsHarderThanTheLastInTheirGame(String game, int matches) {
        List<Double> rates = rivals.stream()
                .filter(rival -> rival.game().equals(game))
                .map(rival -> ModelPlayer.CASUAL.winRate(rival, matches))
                .toList();

        assertThat(rates).doesNotHaveDuplicates().isSortedAccordingTo(Comparator.reverseOrder());
    }

    @ParameterizedTest
    @CsvSource({"Polly", "Goldie", "Quill", "Tabitha", "Marlow", "Sibyl"})
    void followingTheHintPays(String name) {
        Rival rival = rivals.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();

        assertThat(ModelPlayer.PRACTISED.winRate(rival, 200))
                .isGreaterThan(ModelPlayer.CASUAL.winRate(rival, 200) + 0.05);
    }

    @Test
    void anglesBeatBarnabySoonestAndPatienceBeatsVesper() {
        assertThat(2 * ticksToWin(PongRival.BARNABY, 0.9)).isLessThan(ticksToWin(PongRival.BARNABY, 0));
        assertThat(ticksToWin(PongRival.VESPER, 0)).isLessThan(ticksToWin(PongRival.VESPER, 0.9));
    }

    @Test
    void theEasiestComputerBeatsTheFirstAndTheStrongestSeldomBeatsTheLast() {
        assertThat(wins(Level.EASY, rivals.get(0), 40)).isGreaterThan(24);
        assertThat(wins(Level.EXPERT, rivals.get(11), 10)).isLessThan(3);
    }

    private static int wins(Level level, Rival rival, int matches) {
        return Series.play(
                        Plans.pong(Lineup.of(level.player(), rival.player()), Mode.ARCADE, rival.length(), 1), matches)
                .wins()
                .one();
    }

    private static long ticksToWin(PongRival rival, double place) {
        List<PongEngine> matches =
                new RepeatedShot(RepeatedShot.Reflexes.FORESEES_AND_RECOVERS, place).against(rival.player(), 10);
        assertThat(matches).allMatch(match -> match.outcome().equals(Optional.of(Outcome.ONE)));
        return matches.stream().mapToLong(PongEngine::ticks).sum();
    }
}
