package parlour.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Mends arguments that the JVM decoded as ASCII, which it does on Linux when no locale is set. */
public final class Arguments {
    private static final Path RAW = Path.of("/proc/self/cmdline");

    private Arguments() {}

    public static String[] mended(String[] decoded) {
        if (Arrays.stream(decoded).noneMatch(argument -> argument.contains("\uFFFD"))) {
            return decoded;
        }
        try {
            String[] all = new String(Files.readAllBytes(RAW), UTF_8).split("\0", -1);
            // The last entry is what follows the final terminator.
            int end = all.length - 1;
            String[] raw = Arrays.copyOfRange(all, Math.max(0, end - decoded.length), end);
            return asciiOf(raw).equals(asciiOf(decoded)) ? raw : decoded;
        } catch (IOException notLinux) {
            return decoded;
        }
    }

    private static List<String> asciiOf(String[] arguments) {
        return Arrays.stream(arguments)
                .map(argument -> argument.replaceAll("\\P{ASCII}", ""))
                .toList();
    }
}
