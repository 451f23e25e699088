package parlour.games.texty.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What stands between cells, the likeliest first. This is not a CSV parser's job: classic files use quotation marks as
 * plain text, so a cell counts as quoted only if the marks enclose all of it.
 */
enum Separator {
    TAB('\t'),
    SEMICOLON(';'),
    COMMA(',');

    private final String mark;
    private final Pattern cell;

    Separator(char mark) {
        this.mark = String.valueOf(mark);
        this.cell = Pattern.compile(
                "(?:[\\h&&[^%1$s]]*+\"(?<quoted>[^\"]*+(?:\"\"[^\"]*+)*+)\"[\\h&&[^%1$s]]*+|(?<plain>[^%1$s\n]*+))(?<end>[%1$s\n])"
                        .replace("%1$s", this.mark));
    }

    boolean endsEveryLineOf(TextFile file) {
        return file.text()
                .lines()
                .allMatch(line -> line.isBlank() || line.strip().endsWith(mark));
    }

    List<Row> split(TextFile file) {
        List<Row> rows = new ArrayList<>();
        List<String> cells = new ArrayList<>();
        List<String> typed = new ArrayList<>();
        int line = 1;
        int breaks = 0;
        boolean unclosed = false;
        for (Matcher next = cell.matcher(file.text()); next.find(); ) {
            String quoted = next.group("quoted");
            String asTyped =
                    Apostrophes.unguard(quoted == null ? next.group("plain").strip() : quoted.replace("\"\"", "\""));
            String text = Text.tidy(asTyped);
            typed.add(asTyped);
            unclosed |= quoted == null && this != TAB && text.lastIndexOf('"') == 0;
            breaks += (int) next.group().chars().filter(each -> each == '\n').count();
            cells.add(text);
            if (next.group("end").equals("\n")) {
                while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
                    cells.remove(cells.size() - 1);
                }
                if (!cells.isEmpty()) {
                    rows.add(new Row(line, List.copyOf(cells), List.copyOf(typed), unclosed));
                }
                cells.clear();
                typed.clear();
                line = breaks + 1;
                unclosed = false;
            }
        }
        return rows;
    }
}
