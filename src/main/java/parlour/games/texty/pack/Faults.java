package parlour.games.texty.pack;

import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;

/** Collects faults, so that reading goes on past the first. */
final class Faults {
    private static final ResourceBundle CAUSES =
            ResourceBundle.getBundle("parlour.games.texty.pack.faults", Locale.ROOT);

    private final Map<String, List<Fault>> byFile = new LinkedHashMap<>();
    private int count;

    static String say(String key, Object... arguments) {
        return new MessageFormat(CAUSES.getString(key), Locale.ROOT).format(arguments);
    }

    void add(String file, int line, String key, Object... arguments) {
        byFile.computeIfAbsent(file, first -> new ArrayList<>()).add(new Fault(file, line, say(key, arguments)));
        count++;
    }

    int count() {
        return count;
    }

    boolean anyIn(String file) {
        return byFile.containsKey(file);
    }

    PackException toException() {
        return new PackException(byFile.values().stream()
                .flatMap(faults -> faults.stream().sorted(Comparator.comparingInt(Fault::line)))
                .toList());
    }
}
