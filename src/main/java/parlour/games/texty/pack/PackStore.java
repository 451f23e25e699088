package parlour.games.texty.pack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import parlour.core.Names;
import parlour.storage.folder.WholeFile;

/**
 * Opens and saves packs for editing. A folder's files cannot all be replaced at once, so a save first puts the whole pack
 * there as one zip, which is read in their place for as long as it exists.
 */
public final class PackStore {
    static final String UNFINISHED = ".saving.zip";

    /**
     * A pack as it was found.
     *
     * @param stamps of a folder's files, for {@link #changedSince}
     * @param mended whether the draft differs from the files, which were out of order or only partly replaced
     */
    public record Opened(Draft draft, Map<String, String> stamps, boolean mended) {}

    private PackStore() {}

    /**
     * Opens a folder or a zip file, with any faults that the editor can put right.
     *
     * @throws PackException if this is no pack, or a file of it cannot be read
     */
    public static Opened open(Path pack) {
        if (!Files.isDirectory(pack)) {
            PackFiles files = zipped(pack);
            return new Opened(files.draft(), Map.of(), files.needsMending());
        }
        PackFiles loose = Folder.files(pack);
        Optional<PackFiles> unfinished = unfinished(pack);
        PackFiles files = unfinished.orElse(loose);
        if (!files.hasATable()) {
            throw Faults.only(pack.toString(), "pack.none");
        }
        return new Opened(files.draft(), loose.stamps(), unfinished.isPresent() || files.needsMending());
    }

    /** The files that someone else has written since they had these stamps, and that a save would replace or remove. */
    public static List<String> changedSince(Path folder, Map<String, String> stamps) {
        // A save of these very files that failed halfway is nobody else's change.
        Set<String> ours = unfinished(folder)
                .filter(files -> !stamps.isEmpty())
                .<Set<String>>map(files -> new HashSet<>(files.stamps().values()))
                .orElse(Set.of());
        return Folder.files(folder).stamps().entrySet().stream()
                .filter(now -> !now.getValue().equals(stamps.get(now.getKey())) && !ours.contains(now.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Returns the files' new stamps. Whatever else is in the folder stays. */
    public static Map<String, String> save(Draft draft, Path folder) throws IOException {
        PackFiles wanted = PackFiles.of(draft);
        wanted.checkSize();
        Map<String, byte[]> old = new HashMap<>(Folder.files(folder).all());
        Map<String, String> spelling = old.keySet().stream().collect(Collectors.toMap(Names::key, path -> path));
        Map<String, byte[]> spelt = new TreeMap<>();
        wanted.all().forEach((path, bytes) -> spelt.put(spelling.getOrDefault(Names.key(path), path), bytes));
        for (String path : spelt.keySet()) {
            Path parent = Objects.requireNonNull(folder.resolve(path).getParent());
            if (!Files.isDirectory(parent)) {
                Files.createDirectories(parent);
            }
        }
        Archive.write(folder.resolve(UNFINISHED), wanted.all());
        for (Map.Entry<String, byte[]> file : spelt.entrySet()) {
            if (!Arrays.equals(old.remove(file.getKey()), file.getValue())) {
                WholeFile.write(folder.resolve(file.getKey()), file.getValue());
            }
        }
        for (String deleted : old.keySet()) {
            Files.deleteIfExists(folder.resolve(deleted));
        }
        Files.delete(folder.resolve(UNFINISHED));
        return new PackFiles(spelt).stamps();
    }

    public static void export(Draft draft, Path zip) throws IOException {
        PackFiles files = PackFiles.of(draft);
        files.checkSize();
        Archive.write(zip, files.all());
    }

    static Optional<PackFiles> unfinished(Path folder) {
        return Optional.of(folder.resolve(UNFINISHED))
                .filter(Files::isRegularFile)
                .map(PackStore::zipped);
    }

    static PackFiles zipped(Path file) {
        if (!Files.isRegularFile(file)) {
            throw Faults.only(file.toString(), Files.exists(file) ? "folder.file" : "folder.missing");
        }
        return new PackFiles(Archive.read(file));
    }
}
