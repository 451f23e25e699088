package parlour.games.texty.report;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import parlour.core.Names;
import parlour.games.texty.engine.AskedRiddle;

/**
 * One row of the report.
 *
 * @param question empty in a pupil's total
 * @param pupil empty in a question's total
 * @param rightFirstTime how often the first answer typed was right, with or without a hint
 * @param wrongAnswers as they were typed, the commonest first, each with its count if that is over one
 * @param solved how often it was answered rightly in the end
 */
public record QuestionFigures(
        String question,
        String pupil,
        int asked,
        int rightFirstTime,
        int hinted,
        int givenUp,
        String wrongAnswers,
        int solved) {

    static QuestionFigures of(String question, String pupil, List<PupilAnswer> answers) {
        ToIntFunction<Predicate<AskedRiddle>> count = test ->
                (int) answers.stream().map(PupilAnswer::riddle).filter(test).count();
        return new QuestionFigures(
                question,
                pupil,
                answers.size(),
                count.applyAsInt(riddle -> riddle.state() == AskedRiddle.State.SOLVED
                        && riddle.answers().size() == 1),
                count.applyAsInt(riddle -> riddle.hints() > 0),
                count.applyAsInt(riddle -> riddle.state() == AskedRiddle.State.GIVEN_UP),
                wrongAnswers(answers),
                count.applyAsInt(riddle -> riddle.state() == AskedRiddle.State.SOLVED));
    }

    public double share() {
        return (double) rightFirstTime / asked;
    }

    private static String wrongAnswers(List<PupilAnswer> answers) {
        return answers.stream()
                .flatMap(answer -> answer.wrongAnswers().stream())
                .collect(Collectors.groupingBy(Names::key, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(same -> -same.size()))
                .map(same -> same.get(0) + (same.size() > 1 ? " (" + same.size() + ")" : ""))
                .collect(Collectors.joining(" | "));
    }
}
