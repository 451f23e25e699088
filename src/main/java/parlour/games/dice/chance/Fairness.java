package parlour.games.dice.chance;

import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.core.Detail;
import parlour.core.Fact;
import parlour.games.dice.DiceRules;
import parlour.games.dice.engine.Roll;
import parlour.games.dice.engine.RoundType;
import parlour.history.FactCounts;
import parlour.history.History;

/**
 * The faces and the round types of some rolls.
 *
 * @param repeats the rolls left out because their seed had been played before
 */
public record Fairness(Spread faces, Spread types, long repeats) {
    private static final int FACES = 6;

    public static Fairness of(List<Roll> rolls) {
        return count(
                face -> rolls.stream().filter(roll -> roll.die() == face).count(),
                type -> rolls.stream()
                        .filter(roll -> roll.stake().type() == type)
                        .count(),
                0);
    }

    /** Of every stored roll. It reads them all, so it blocks. */
    public static Fairness of(History history) {
        FactCounts counted = history.countFacts(
                new DiceRules().key(),
                Stream.concat(
                                IntStream.rangeClosed(1, FACES).mapToObj(Fairness::mark),
                                Stream.of(RoundType.values()).map(Fairness::mark))
                        .toList());
        return count(face -> counted.count(mark(face)), type -> counted.count(mark(type)), counted.repeats());
    }

    private static Fairness count(IntFunction<Long> faces, Function<RoundType, Long> types, long repeats) {
        return new Fairness(
                new Spread(
                        IntStream.rangeClosed(1, FACES).mapToObj(faces).toList(),
                        Collections.nCopies(FACES, 1.0 / FACES)),
                new Spread(
                        Stream.of(RoundType.values()).map(types).toList(),
                        Stream.of(RoundType.values()).map(RoundType::chance).toList()),
                repeats);
    }

    private static FactCounts.Mark mark(int face) {
        return mark("die", Fact.of(face));
    }

    private static FactCounts.Mark mark(RoundType type) {
        return mark("type", Fact.of(type));
    }

    private static FactCounts.Mark mark(String detail, Fact fact) {
        return new FactCounts.Mark(
                Roll.DETAILS.stream().map(Detail::name).toList().indexOf(detail), fact);
    }
}
