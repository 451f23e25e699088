package parlour.games.texty.engine;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The versions of how answers are marked. A run keeps the one that it began with, so that it replays as it was played.
 */
public final class Marking {
    public static final int FIRST = 1;
    public static final int LATEST = 2;

    private static final Pattern LEAD_IN = Pattern.compile(
            "^((i think|maybe|perhaps) )?((the answer is|its|it is|is it|you are|youre|i am|they are|theyre) )?((an?|the|some|your|my) )?");

    private static final Pattern NAMED = Pattern.compile("^(letter (?=\\p{L}$)|(number|digit) (?=<[^<]*>$))");

    private static final Pattern ASIDE =
            Pattern.compile("(?<!\\S)[(\\[][^()\\[\\]]*\\p{L}[^()\\[\\]]*[)\\]](?!\\p{L})|（[^（）]*）");

    /** A stop, a dash or a "because", and then words that are more than the rest of a name. */
    private static final Pattern EXPLANATION = Pattern.compile(
            "((?<!\\b(?i:mrs?|ms|dr|st|mt|prof))[.!;:]| [-–—]|—|,(?= (?i:as|since|for|which|it|they|you|he|she)\\b)|,?(?= (?i:because) ))"
                    + "(?= ?\\p{L}.* \\p{Ll})(?<![.!;:](?=\\S)).*");

    private Marking() {}

    public static boolean accepts(int version, Riddle riddle, String typed) {
        Function<String, Stream<String>> forms = version == FIRST ? Marking::firstForms : Marking::forms;
        List<String> given = forms.apply(typed).toList();
        return riddle.answers().stream()
                .flatMap(answer -> version == FIRST ? Stream.of(answer) : Stream.of(answer, alone(answer)))
                .flatMap(forms)
                .anyMatch(right -> given.stream()
                        .anyMatch(form ->
                                form.equals(right) || plural(version, form, right) || plural(version, right, form)));
    }

    /** The answer without whatever its cell goes on to explain. */
    public static String alone(String answer) {
        String alone = EXPLANATION
                .matcher(ASIDE.matcher(answer).replaceAll(""))
                .replaceFirst("")
                .strip();
        return Answers.bare(alone).isEmpty() ? answer : alone;
    }

    /** With and without the lead-in, since "a corn" may be "acorn". */
    private static Stream<String> firstForms(String text) {
        String plain = Answers.plain(text);
        return joined(Stream.of(plain, LEAD_IN.matcher(plain).replaceFirst("")));
    }

    /** Also with and without numbers for their words, since "no one" may be "noone". */
    private static Stream<String> forms(String text) {
        List<String> words = AnswerWords.of(text);
        return joined(Stream.of(words, NumberWords.inFigures(words))
                .map(form -> String.join(" ", form))
                .flatMap(form -> Stream.of(form, LEAD_IN.matcher(form).replaceFirst("")))
                .flatMap(form -> Stream.of(form, NAMED.matcher(form).replaceFirst(""))));
    }

    private static Stream<String> joined(Stream<String> forms) {
        return forms.map(form -> form.replace(" ", "")).filter(form -> !form.isEmpty());
    }

    private static boolean plural(int version, String many, String one) {
        // Neither "is" nor "1990s" is a plural.
        boolean word = version == FIRST || (one.length() > 1 && !one.endsWith(">"));
        return word && (many.equals(one + "s") || (many.equals(one + "es") && one.matches(".*(s|x|z|ch|sh|o)")));
    }
}
