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

    private static final Pattern LABEL = Pattern.compile("(?i)^(answer|solution) ?: *");

    /** Each matches from where an answer ends and its explanation begins. */
    private static final List<Pattern> EXPLANATIONS = Stream.of(
                    // Brackets at the end, unless it is all algebra.
                    "(?<=\\p{L}{2}[.!]?) ?[(\\[（][^()]*[)\\]）]\\.?$| [(\\[][^()]*\\p{L}{2}[^()]*[)\\]]\\.?$",
                    // Another sentence, unless the stop ends a title or an initial.
                    "(?<!\\b(?i:mrs?|ms|dr|st|mt|prof|\\p{L}))[.!] [\\p{Lu}\\d].*|[。।] ?.+",
                    "(?<=\\b\\p{L})\\. \\p{Lu}\\S* (?=\\p{Ll}).*",
                    // A dash or a colon, and then more than the rest of a name.
                    "([;:] | [-–—] |—)(?=\\p{L}.* \\p{Ll}).*",
                    // A reason, or more after a comma than the rest of a list.
                    ",? (?i:because) .*|, (?i:as|since|for|which|it|they|you|he|she) .*|(?<=^[^,]{1,20}),( [^, ]+){5,}$")
            .map(Pattern::compile)
            .toList();

    private Marking() {}

    public static boolean accepts(int version, Riddle riddle, String typed) {
        if (Boolean.TRUE.equals(riddle.exact())) {
            return riddle.answers().stream()
                    .flatMap(answer -> Stream.of(answer, alone(answer)))
                    .map(AnswerWords::exactly)
                    .anyMatch(AnswerWords.exactly(typed)::equals);
        }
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
        String alone = LABEL.matcher(answer).replaceFirst("");
        for (Pattern explanation : EXPLANATIONS) {
            alone = explanation.matcher(alone).replaceFirst("").strip();
        }
        return Answers.bare(alone).isEmpty() ? answer : alone;
    }

    /** With and without the lead-in, since "a corn" may be "acorn". */
    private static Stream<String> firstForms(String text) {
        String plain = Answers.plain(text);
        return joined(Stream.of(plain, LEAD_IN.matcher(plain).replaceFirst("")));
    }

    /** Also with and without numbers for their words, since "no one" may be "noone". */
    private static Stream<String> forms(String text) {
        return joined(spellings(text)
                .map(AnswerWords::of)
                .flatMap(words -> Stream.of(words, NumberWords.inFigures(words)))
                .map(form -> String.join(" ", form))
                .flatMap(form -> Stream.of(form, LEAD_IN.matcher(form).replaceFirst("")))
                .flatMap(form -> Stream.of(form, NAMED.matcher(form).replaceFirst(""))));
    }

    /** AT&T is also ATT, 10:30 is 10.30, 3,142 may be 3.142, and a telephone number needs no hyphens. */
    private static Stream<String> spellings(String text) {
        boolean dialled = text.matches("\\d+(-\\d+){2,}|\\d{3}-\\d{4,}");
        return Stream.of(
                        text,
                        text.replace("&", ""),
                        text.replaceAll("(?<=\\d)(:(?=\\d\\d\\b)|,(?=\\d{3}\\b))", "."),
                        dialled ? text.replace("-", "") : text)
                .distinct();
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
