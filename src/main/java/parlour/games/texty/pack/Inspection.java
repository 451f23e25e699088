package parlour.games.texty.pack;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import parlour.games.texty.engine.Monster;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.Riddle;

/**
 * What the game makes of a draft, found by reading the very files that it would be saved as.
 *
 * @param pack the entries that are sound, which is all of them if there are no faults
 * @param monsters those that are sound, by row
 * @param riddles those that are sound, by row
 */
public record Inspection(
        Draft draft, List<Finding> findings, Pack pack, Map<Integer, Monster> monsters, Map<Integer, Riddle> riddles) {
    /** A fault, and the row of its sheet where it is: -1 for a sprite or the sheet as a whole. */
    public record Finding(Fault fault, int row) {}

    public static Inspection of(Draft draft) {
        Faults faults = new Faults();
        PackReader reader = new PackReader(PackFiles.of(draft).source(faults), Packs::builtIn, faults);
        Pack pack = reader.readWhatIsSound();
        Map<TableKind, List<Integer>> lines = new EnumMap<>(TableKind.class);
        draft.sheets().forEach((tableKind, sheet) -> lines.put(tableKind, SheetFile.lines(sheet)));
        List<Finding> findings = faults.all().stream()
                .map(fault -> new Finding(
                        fault,
                        TableKind.ofFile(fault.file())
                                .map(tableKind -> row(lines, tableKind, fault.line()))
                                .orElse(-1)))
                .toList();
        return new Inspection(
                draft,
                findings,
                pack,
                byRow(reader.monstersByLine(), line -> row(lines, TableKind.MONSTERS, line)),
                byRow(reader.riddlesByLine(), line -> row(lines, TableKind.RIDDLES, line)));
    }

    private static int row(Map<TableKind, List<Integer>> lines, TableKind tableKind, int line) {
        return Math.max(-1, Collections.binarySearch(lines.getOrDefault(tableKind, List.of()), line));
    }

    private static <T> Map<Integer, T> byRow(Map<Integer, T> byLine, IntUnaryOperator row) {
        Map<Integer, T> byRow = new HashMap<>();
        byLine.forEach((line, entry) -> byRow.put(row.applyAsInt(line), entry));
        return byRow;
    }
}
