package parlour.games.texty.pack;

import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;

/** Collects faults, so that reading goes on past the first. */
final class Faults {
    private static final ResourceBundle CAUSES =
            ResourceBundle.getBundle("parlour.games.texty.pack.faults", Locale.ROOT);

    private final Map<String, List<Fault>> byFile = new LinkedHashMap<>();
    private final List<String> notes = new ArrayList<>();
    private int count;

    static String say(String key, Object... arguments) {
        return new MessageFormat(CAUSES.getString(key), Locale.ROOT).format(arguments);
    }

    /** For a fault past which nothing can be read. */
    static PackException only(String file, String key, Object... arguments) {
        Faults faults = new Faults();
        faults.add(file, 0, key, arguments);
        return new PackException(faults.all());
    }

    void add(String file, int line, String key, Object... arguments) {
        addInCell(file, line, Fault.WHOLE_ROW, key, arguments);
    }

    void addInCell(String file, int line, int cell, String key, Object... arguments) {
        String advice = CAUSES.containsKey(key + ".advice") ? key + ".advice" : key;
        byFile.computeIfAbsent(file, first -> new ArrayList<>())
                .add(new Fault(file, line, cell, say(key, arguments), say(advice, arguments)));
        count++;
    }

    /** Notes why a file cannot be read. */
    <T> Optional<T> refuse(String file, String key, Object... arguments) {
        add(file, 0, key, arguments);
        return Optional.empty();
    }

    /** Something that the author may not expect, but that stops nothing. */
    void note(String file, int line, String key, Object... arguments) {
        notes.add(say("at.line", file, line, say(key, arguments)));
    }

    List<String> notes() {
        return notes;
    }

    int count() {
        return count;
    }

    boolean anyIn(String file) {
        return byFile.containsKey(file);
    }

    /** File by file, and by line within each. */
    List<Fault> all() {
        return byFile.values().stream()
                .flatMap(faults -> faults.stream().sorted(Comparator.comparingInt(Fault::line)))
                .distinct()
                .toList();
    }

    void throwIfAny() {
        if (count > 0) {
            throw new PackException(all());
        }
    }
}
