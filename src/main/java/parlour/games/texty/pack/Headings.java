package parlour.games.texty.pack;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import parlour.games.texty.engine.Answers;

/** Which of a table's columns each cell of a row would name, if the row were its header. */
record Headings(TableKind tableKind, List<String> cells) {
    Headings {
        cells = cells.stream()
                .map(cell -> Answers.bare(Text.excerpt(Text.tidy(cell))))
                .toList();
    }

    /** Where a column is, in the order of any numbers in its headings. */
    List<Integer> places(Column column) {
        List<Integer> usual = where(column::isCalled);
        // Beside the usual names, any other heading is a column of the author's own.
        boolean settled = !usual.isEmpty() || usualCount(tableKind.required()) == tableKind.required();
        // Beside a B, an A is the first of several choices.
        return settled ? usual : where(cell -> column.mayBeCalled(cell) && !(cell.equals("a") && cells.contains("b")));
    }

    Optional<Column> columnAt(int place) {
        return tableKind.columns().stream()
                .filter(column -> places(column).contains(place))
                .findFirst();
    }

    /** How many columns it names. */
    long known() {
        return tableKind.columns().stream()
                .filter(column -> !places(column).isEmpty())
                .count();
    }

    /** A quick test, for every row of a long table. */
    private boolean namesAny() {
        return tableKind.columns().stream()
                .anyMatch(column -> cells.stream().anyMatch(cell -> column.isCalled(cell) || column.mayBeCalled(cell)));
    }

    /** One known heading is not enough where there could be two, since "question" may be a riddle's answer. */
    boolean isHeader() {
        return namesAny() && known() >= Math.min(2, tableKind.columns().size());
    }

    boolean isUsualHeader() {
        return usualCount(tableKind.columns().size())
                >= Math.min(2, tableKind.columns().size());
    }

    private long usualCount(int firstColumns) {
        return tableKind.columns().stream()
                .limit(firstColumns)
                .filter(column -> !where(column::isCalled).isEmpty())
                .count();
    }

    private List<Integer> where(Predicate<String> called) {
        return IntStream.range(0, cells.size())
                .filter(place -> called.test(cells.get(place)))
                .boxed()
                .sorted(Comparator.comparingInt(place -> Column.numberIn(cells.get(place))))
                .toList();
    }
}
