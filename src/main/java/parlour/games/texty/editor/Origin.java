package parlour.games.texty.editor;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import parlour.games.texty.pack.PackList;

/**
 * Where a draft came from, and so where it is saved.
 *
 * @param folder empty until it has been saved, as is a pack from a zip file
 * @param stamps of the folder's files when they were last read or written
 */
public record Origin(String name, Optional<Path> folder, Map<String, String> stamps) {
    public static Origin unsaved(String name) {
        return new Origin(name, Optional.empty(), Map.of());
    }

    public static Origin in(Path folder, Map<String, String> stamps) {
        return new Origin(PackList.nameOf(folder), Optional.of(folder), stamps);
    }
}
