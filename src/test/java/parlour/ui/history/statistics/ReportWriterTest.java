package parlour.ui.history.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.core.Catalogue;
import parlour.core.RulesKey;
import parlour.core.Score;
import parlour.games.dice.DiceRules;
import parlour.games.texty.TextyRules;
import parlour.games.texty.engine.TextyMode;
import parlour.history.RecordKind;
import parlour.ui.history.wording.HistoryWords;
import parlour.words.Words;

class ReportWriterTest {
    private static final RulesKey DICE = new DiceRules().key();
    private static final RulesKey TEXTY = new TextyRules(TextyMode.CLASSIC).key();

    private final HistoryWords words =
            new HistoryWords(new Catalogue(List.of(DiceRules.GAME, TextyRules.GAME)), Clock.systemUTC());

    @Test
    void textysFiguresAreNotOpposingScores() {
        assertThat(words.score(TEXTY, new Score(7, 13))).isEqualTo("7 HP, 13 won");
        assertThat(words.score(DICE, new Score(7, -13))).isEqualTo("7 : −13");
        assertThat(words.score(new RulesKey("unknown", "classic", 1), new Score(7, 13)))
                .isEqualTo("7 : 13");
    }

    @Test
    void andItsCardCountsEscapesAndDeaths() {
        assertThat(Words.of(TextyRules.ID).say("history.card.alone", "Ana", 1, 2))
                .isEqualTo("Ana: 1 escape, 2 deaths");
    }

    @Test
    void soItHasNoHighestScoreOrMargin() {
        assertThat(new ReportWriter(words).kinds())
                .contains(
                        new RecordKind.OfMatch(DICE, RecordKind.Measure.MARGIN),
                        new RecordKind.OfMatch(TEXTY, RecordKind.Measure.LENGTH))
                .doesNotContain(
                        new RecordKind.OfMatch(TEXTY, RecordKind.Measure.SCORE),
                        new RecordKind.OfMatch(TEXTY, RecordKind.Measure.MARGIN));
    }
}
