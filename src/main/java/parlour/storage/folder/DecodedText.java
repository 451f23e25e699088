package parlour.storage.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The text of a file that a person may have saved in any encoding. */
public record DecodedText(String text, Charset encoding) {
    private static final Charset WESTERN = Charset.forName("windows-1252");

    /** ICU names an ISO or JIS encoding wherever the bytes allow one, though most such files come from Windows. */
    private static final Map<String, List<String>> TRIED_FOR = Map.of(
            "ISO-8859-1", List.of("windows-1252"),
            "ISO-8859-2", List.of("windows-1250", "ISO-8859-2"),
            "Shift_JIS", List.of("Shift_JIS", "windows-31j"));

    /** The confidence that ICU gives an encoding for which it has seen no evidence. */
    private static final int NO_EVIDENCE = 10;

    /** ICU's confidence is 300 for each common group of three letters, over the file's length. Four may be chance. */
    private static final int LEAD_BY_CHANCE = 4 * 300;

    private static final Pattern ACCENTS = Pattern.compile("[¡-ÿ]{4,}");
    private static final Pattern MISFIT = Pattern.compile("\\uFFFD|ƒ.ƒ|\\p{L}[£¥¯³¹¿±¶]+\\p{L}");

    public static DecodedText of(byte[] bytes) {
        return inUtf8(bytes).orElseGet(() -> likeliest(bytes));
    }

    /** Parlour's own files are all in UTF-8, and so never wait for ICU to load. */
    public static Optional<DecodedText> inUtf8(byte[] bytes) {
        DecodedText utf8 = in(UTF_8, bytes);
        return Optional.of(utf8)
                .filter(read -> read.text.indexOf(0) < 0 && Arrays.equals(read.text.getBytes(UTF_8), bytes));
    }

    /** Whether it shows the signs of a wrong encoding: a run of accents, or a symbol inside a word. */
    public boolean looksGarbled() {
        return !encoding.name().startsWith("UTF")
                && (MISFIT.matcher(text).find()
                        || ACCENTS.matcher(text)
                                .results()
                                .anyMatch(run -> run.group().chars().distinct().count() > 2));
    }

    /** From a few words ICU often guesses wrongly, so another encoding must do clearly better than the commonest. */
    private static DecodedText likeliest(byte[] bytes) {
        CharsetMatch[] matches = new CharsetDetector().setText(bytes).detectAll();
        DecodedText western = in(WESTERN, bytes);
        int confidenceToBeat = western.looksGarbled() || western.text.contains("\0")
                ? 0
                : Stream.of(matches)
                                .filter(match -> tried(match).anyMatch(WESTERN::equals))
                                .mapToInt(CharsetMatch::getConfidence)
                                .max()
                                .orElse(0)
                        + LEAD_BY_CHANCE / bytes.length;
        return Stream.of(matches)
                .filter(match -> match.getConfidence() > Math.max(NO_EVIDENCE, confidenceToBeat))
                .flatMap(DecodedText::tried)
                .map(encoding -> in(encoding, bytes))
                .filter(read -> !read.looksGarbled())
                .findFirst()
                .orElse(western);
    }

    private static Stream<Charset> tried(CharsetMatch match) {
        // Czech and its neighbours in ISO's encoding would pass for Windows', with ą for š.
        boolean isoAsNamed = match.getName().equals("ISO-8859-2") && !"pl".equals(match.getLanguage());
        return (isoAsNamed
                        ? List.of(match.getName())
                        : TRIED_FOR.getOrDefault(match.getName(), List.of(match.getName())))
                .stream().filter(Charset::isSupported).map(Charset::forName);
    }

    private static DecodedText in(Charset encoding, byte[] bytes) {
        return new DecodedText(new String(bytes, encoding), encoding);
    }
}
