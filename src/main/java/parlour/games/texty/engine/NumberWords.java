package parlour.games.texty.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads English numbers, such as "minus forty", "three quarters" and "two thousand and one". */
final class NumberWords {
    private static final List<String> UNITS = List.of(
            ("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
                            + " seventeen eighteen nineteen")
                    .split(" "));
    private static final List<String> TENS =
            List.of("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety");
    private static final Map<String, Long> SCALES =
            Map.of("thousand", 1_000L, "million", 1_000_000L, "billion", 1_000_000_000L);
    private static final List<String> ORDINALS =
            List.of("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" "));

    private final List<String> words;
    private int at;

    private NumberWords(List<String> words) {
        this.words = words;
    }

    /** The same words, with each number as {@link AnswerWords} would give its figures. */
    static List<String> inFigures(List<String> words) {
        NumberWords reader = new NumberWords(words);
        List<String> read = new ArrayList<>();
        while (reader.at < words.size()) {
            read.addAll(reader.next());
        }
        return read;
    }

    private List<String> next() {
        int start = at;
        boolean negative = take("minus") || take("negative");
        if (negative && word().matches("<[^-]*>")) {
            return List.of(words.get(at++).replace("<", "<-"));
        }
        return number(start, negative);
    }

    private List<String> number(int start, boolean negative) {
        long whole = whole();
        if (whole > 0 && words.subList(at, Math.min(words.size(), at + 3)).equals(List.of("and", "a", "half"))) {
            at += 3;
            return List.of(AnswerWords.number(negative, Long.toString(whole)), "<1>", "/", "<2>");
        }
        int part = denominator(word());
        // "Third" alone is a place, and not a part.
        if (part > 0 && (whole > 0 || part == 2 || (at > 0 && words.get(at - 1).equals("a")))) {
            at++;
            return List.of(
                    AnswerWords.number(negative, Long.toString(Math.max(1, whole))),
                    "/",
                    AnswerWords.number(false, Integer.toString(part)));
        }
        if (whole < 0) {
            at = start + 1;
            int place = ORDINALS.indexOf(words.get(start)) + 1;
            return place == 0
                    ? List.of(words.get(start))
                    : List.of(
                            "<" + place + ">",
                            words.get(start).substring(words.get(start).length() - 2));
        }
        return List.of(AnswerWords.number(negative, whole + decimals()));
    }

    /** Or 0 for a word that names no part. */
    private static int denominator(String word) {
        String one = word.replaceFirst("s$", "");
        int place = ORDINALS.indexOf(one) + 1;
        return one.equals("half") ? 2 : one.equals("quarter") ? 4 : place > 2 ? place : 0;
    }

    /** Or -1 if no number starts here. */
    private long whole() {
        long total = -1;
        for (long before = Long.MAX_VALUE; ; ) {
            int start = at;
            boolean joined = total > 0 && take("and");
            long group = belowAThousand();
            long scale = SCALES.getOrDefault(word(), 1L);
            if ((group < 0 && (scale == 1 || total > 0 || joined)) || scale >= before) {
                at = start;
                return total;
            }
            total = Math.max(0, total) + (group < 0 ? 1 : group) * scale;
            if (scale == 1) {
                return total;
            }
            at++;
            before = scale;
        }
    }

    private long belowAThousand() {
        long first = belowAHundred();
        if (!take("hundred")) {
            return first;
        }
        int end = at;
        take("and");
        long rest = belowAHundred();
        if (rest < 0) {
            at = end;
        }
        return 100 * Math.max(1, first) + Math.max(0, rest);
    }

    private long belowAHundred() {
        int tens = TENS.indexOf(word());
        if (tens >= 0) {
            at++;
        }
        int units = UNITS.indexOf(word());
        boolean hasUnits = tens < 0 ? units >= 0 : units > 0 && units < 10;
        if (hasUnits) {
            at++;
        }
        return tens < 0 ? units : 10L * (tens + 2) + (hasUnits ? units : 0);
    }

    private String decimals() {
        int start = at;
        StringBuilder digits = new StringBuilder();
        if (take("point")) {
            while (UNITS.subList(0, 10).contains(word())) {
                digits.append(UNITS.indexOf(words.get(at++)));
            }
        }
        if (digits.isEmpty()) {
            at = start;
            return "";
        }
        return "." + digits;
    }

    private boolean take(String wanted) {
        boolean found = word().equals(wanted);
        if (found) {
            at++;
        }
        return found;
    }

    private String word() {
        return at < words.size() ? words.get(at) : "";
    }
}
