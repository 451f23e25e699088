package parlour.bench.rps;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import parlour.bench.Environment;
import parlour.games.rps.engine.Throw;
import parlour.games.rps.engine.ThrowPair;

/** Recorded games of people against programs, from a CSV file with the columns {@code person}, {@code own} and {@code opp}. */
final class People {
    private static final Map<String, Throw> LETTERS = Map.of("R", Throw.STONE, "P", Throw.CLOTH, "S", Throw.SCISSOR);

    private People() {}

    /** The games of those whose id has this remainder by two, each from the program's side. */
    static Collection<List<ThrowPair>> read(Path file, int parity) throws IOException {
        Map<Integer, List<ThrowPair>> games = new TreeMap<>();
        try (CsvReader<NamedCsvRecord> rows = CsvReader.builder().ofNamedCsvRecord(file)) {
            for (NamedCsvRecord row : rows) {
                int person = Integer.parseInt(row.getField("person"));
                if (person % 2 == parity) {
                    games.computeIfAbsent(person, id -> new ArrayList<>())
                            .add(new ThrowPair(shape(row, "opp"), shape(row, "own")));
                }
            }
        }
        return games.values();
    }

    /** The first argument, or else the variable {@code THROWS}, which is the way through Maven. */
    static Path file(String[] arguments) {
        String path = arguments.length > 0 ? arguments[0] : Environment.text("THROWS", "");
        if (!Files.isRegularFile(Path.of(path))) {
            throw new IllegalArgumentException("Set THROWS to the path of human-throws.csv; “" + path + "” is no file");
        }
        return Path.of(path);
    }

    private static Throw shape(NamedCsvRecord row, String column) {
        return Objects.requireNonNull(
                LETTERS.get(row.getField(column)),
                () -> "Line " + row.getStartingLineNumber() + " has no R, P or S under " + column);
    }
}
