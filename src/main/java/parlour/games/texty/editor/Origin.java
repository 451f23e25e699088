package parlour.games.texty.editor;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import parlour.games.texty.pack.PackList;

/**
 * Where a draft came from, and so where it is saved.
 *
 * @param folder empty until it has been saved
 * @param stamps of the folder's files when they were last read or written
 * @param zip the file that it was opened from, until it has been saved
 */
public record Origin(String name, Optional<Path> folder, Map<String, String> stamps, Optional<Path> zip) {
    public static Origin unsaved(String name) {
        return new Origin(name, Optional.empty(), Map.of(), Optional.empty());
    }

    public static Origin in(Path folder, Map<String, String> stamps) {
        return new Origin(PackList.nameOf(folder), Optional.of(folder), stamps, Optional.empty());
    }

    public static Origin zipped(Path zip) {
        return new Origin(PackList.nameOf(zip), Optional.empty(), Map.of(), Optional.of(zip));
    }

    /** Where the pack's other files are. */
    public Optional<Path> source() {
        return folder.or(() -> zip);
    }
}
