package parlour.games.dice.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.games.dice.engine.DiceEngine;
import parlour.games.dice.engine.DiceInput;
import parlour.games.dice.engine.DiceSetup;

class LeadTraceTest {
    @Test
    void aShortMatchHasAPointForEachRoundAndEachCrossing() {
        Position position = play(12, 12);
        List<LeadTrace.Point> points = LeadTrace.of(position).points(100);
        for (int round = 0; round <= 12; round++) {
            assertThat(points).contains(new LeadTrace.Point(round, position.leadAfter(round)));
        }
        assertThat(points).hasSizeGreaterThan(13).isSortedAccordingTo(Comparator.comparing(LeadTrace.Point::round));
        for (int i = 1; i < points.size(); i++) {
            assertThat(points.get(i - 1).lead() * points.get(i).lead()).isNotNegative();
        }
    }

    @Test
    void aLongMatchKeepsItsPeaksAndItsEndInFewPoints() {
        Position position = play(10_000, 10_000);
        LeadTrace trace = LeadTrace.of(position);
        IntSummaryStatistics leads =
                position.rolls().stream().mapToInt(roll -> roll.after().lead()).summaryStatistics();
        assertThat(trace.points(100))
                .hasSizeLessThan(400)
                .endsWith(new LeadTrace.Point(10_000, position.lead()))
                .extracting(LeadTrace.Point::lead)
                .contains(leads.getMin(), leads.getMax());
        int furthest = Math.max(-leads.getMin(), leads.getMax());
        assertThat(trace.reach()).isBetween(furthest, furthest * 3 / 2);
    }

    @ParameterizedTest
    @CsvSource({"10, 0, 10", "10000, 25, 25", "10000, 26, 50", "120, 101, 120"})
    void theChartWidensWithTheMatch(int rounds, int played, int span) {
        assertThat(LeadTrace.of(play(rounds, played)).span()).isEqualTo(span);
    }

    private static Position play(int rounds, int played) {
        DiceEngine engine = new DiceEngine(new DiceSetup(rounds), 4);
        Collections.nCopies(played, DiceInput.ROLL).forEach(roll -> engine.apply(List.of(roll), event -> {}));
        return Position.of(engine, rounds);
    }
}
