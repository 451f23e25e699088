package parlour.games.texty.pack;

import java.util.List;

/**
 * A row that is not blank.
 *
 * @param line where it starts in its file, from 1
 * @param cells tidied, up to the last that holds anything
 * @param typed every cell as its author typed it
 * @param unclosed whether a cell opens a quotation mark and never closes it
 */
record Row(int line, List<String> cells, List<String> typed, boolean unclosed) {
    String cell(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }

    /** Whether more than one cell holds anything. */
    boolean isDivided() {
        return cells.stream().filter(cell -> !cell.isEmpty()).count() > 1;
    }

    String typed(int index) {
        return index < typed.size() ? typed.get(index) : "";
    }
}
