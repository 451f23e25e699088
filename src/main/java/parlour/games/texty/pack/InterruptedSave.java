package parlour.games.texty.pack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A folder's files cannot all be replaced at once, so a save first puts the whole pack there as one zip, and removes it
 * at the end. While it exists it is read in place of the files, except those that have been written since.
 *
 * @param files the pack as it now stands
 * @param partlyHidden whether a later edit hides some of the zip, which may then be the only copy of other work
 */
record InterruptedSave(PackFiles files, boolean partlyHidden) {
    static final String ZIP = ".saving.zip";

    static Optional<InterruptedSave> in(Path folder) {
        Path zip = folder.resolve(ZIP);
        if (!Files.isRegularFile(zip)) {
            return Optional.empty();
        }
        Map<String, byte[]> files = new TreeMap<>(read(zip).all());
        Map<String, String> spelling =
                files.keySet().stream().collect(Collectors.toMap(PackFiles::key, path -> path, (one, twin) -> one));
        boolean partlyHidden = false;
        for (Map.Entry<String, byte[]> loose : Folder.files(folder).all().entrySet()) {
            if (modified(folder.resolve(loose.getKey())).compareTo(modified(zip)) >= 0) {
                byte[] saved = files.remove(spelling.getOrDefault(PackFiles.key(loose.getKey()), ""));
                partlyHidden |= saved != null && !Arrays.equals(saved, loose.getValue());
                files.put(loose.getKey(), loose.getValue());
            }
        }
        return Optional.of(new InterruptedSave(new PackFiles(files), partlyHidden));
    }

    /** Before another save takes the zip's place. */
    static void keepIfPartlyHidden(Path folder) throws IOException {
        if (in(folder).filter(InterruptedSave::partlyHidden).isPresent()) {
            Path zip = folder.resolve(ZIP);
            Files.copy(
                    zip,
                    folder.resolve("interrupted-save-" + modified(zip).toMillis() + Archive.SUFFIX),
                    StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private static PackFiles read(Path zip) {
        try {
            return PackStore.zipped(zip);
        } catch (PackException damaged) {
            throw Faults.only(zip.toString(), "zip.interrupted");
        }
    }

    private static FileTime modified(Path file) {
        try {
            return Files.getLastModifiedTime(file);
        } catch (IOException unreadable) {
            throw Faults.only(file.toString(), "file.unreadable");
        }
    }
}
