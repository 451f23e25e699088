package parlour.storage.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** The text of a file that a person may have saved in any encoding. Bytes that do not fit it become U+FFFD. */
public record DecodedText(String text, Charset encoding) {
    private static final Charset WESTERN = Charset.forName("windows-1252");

    /** The confidence that ICU gives an encoding for which it has seen no evidence. */
    private static final int NO_EVIDENCE = 10;

    /** Confidence times length, as two of a language's common letter groups give it in any text. */
    private static final int CHANCE = 600;

    private static final int FEW_LINES = 300;

    public static DecodedText of(byte[] bytes) {
        return inUtf8(bytes).orElseGet(() -> {
            Charset encoding = likeliest(bytes);
            return new DecodedText(new String(bytes, encoding), encoding);
        });
    }

    /** Parlour's own files are all in UTF-8, and so never wait for ICU to load. */
    public static Optional<DecodedText> inUtf8(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        return Optional.of(new DecodedText(text, UTF_8))
                .filter(utf8 -> text.indexOf(0) < 0 && Arrays.equals(text.getBytes(UTF_8), bytes));
    }

    /** A few words often leave ICU with a tie or with nothing, and those files have always been read as Western. */
    private static Charset likeliest(byte[] bytes) {
        return Stream.of(new CharsetDetector().setText(bytes).detectAll())
                .filter(match -> Charset.isSupported(match.getName()) && match.getConfidence() > NO_EVIDENCE)
                .filter(match -> (long) match.getConfidence() * bytes.length > CHANCE)
                // It takes a little French or Italian for Romanian.
                .filter(match -> bytes.length > FEW_LINES || !"ro".equals(match.getLanguage()))
                .max(Comparator.comparingInt(CharsetMatch::getConfidence)
                        .thenComparing(match -> charset(match, bytes).equals(WESTERN)))
                .map(match -> charset(match, bytes))
                .orElse(WESTERN);
    }

    /** ICU names an ISO encoding wherever the bytes allow one, though the file is far likelier to come from Windows. */
    private static Charset charset(CharsetMatch match, byte[] bytes) {
        Charset named = Charset.forName(match.getName());
        if (named.equals(ISO_8859_1)) {
            return WESTERN;
        }
        // ISO reads Windows' ą as š, which Polish lacks.
        boolean windowsPolish = "pl".equals(match.getLanguage()) && new String(bytes, named).contains("š");
        return windowsPolish ? Charset.forName("windows-1250") : named;
    }
}
