package parlour.games.texty.pack;

import java.util.List;

/**
 * A row that is not blank.
 *
 * @param line where it starts in its file, from 1
 * @param cells tidied, up to the last that holds anything
 * @param unclosed whether a cell opens a quotation mark and never closes it
 */
record Row(int line, List<String> cells, boolean unclosed) {
    String cell(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }
}
