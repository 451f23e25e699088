package parlour.ui.history.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.core.Score;
import parlour.games.dice.engine.DiceGame;
import parlour.games.texty.engine.TextyGame;
import parlour.history.Feat;
import parlour.ui.history.wording.HistoryWords;
import parlour.words.Words;

class ReporterTest {
    private final HistoryWords words = new HistoryWords(List.of(new DiceGame(), new TextyGame()), Clock.systemUTC());

    @Test
    void textysFiguresAreNotOpposingScores() {
        assertThat(words.score("texty", new Score(7, 13))).isEqualTo("7 HP, 13 won");
        assertThat(words.score("dice", new Score(7, -13))).isEqualTo("7 : −13");
        assertThat(words.score("unknown", new Score(7, 13))).isEqualTo("7 : 13");
    }

    @Test
    void andItsCardCountsEscapesAndDeaths() {
        assertThat(Words.of(new TextyGame()).say("history.card.trails", "Ana", "The dungeon", 1, 2))
                .isEqualTo("Ana: 1 escape, 2 deaths");
    }

    @Test
    void soItHasNoHighestScoreOrMargin() {
        assertThat(new Reporter(words).feats())
                .contains(new Feat.OfMatch("dice", Feat.Measure.MARGIN), new Feat.OfMatch("texty", Feat.Measure.LENGTH))
                .doesNotContain(
                        new Feat.OfMatch("texty", Feat.Measure.SCORE), new Feat.OfMatch("texty", Feat.Measure.MARGIN));
    }
}
