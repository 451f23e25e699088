package parlour.games.texty.pack;

import java.io.IOException;
import java.nio.charset.Charset;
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
import parlour.storage.folder.WholeFile;

/** Opens and saves packs for editing. */
public final class PackStore {
    /**
     * A pack as it was found.
     *
     * @param stamps of the folder's files that the draft was read from, for {@link #changedSince}
     * @param mended whether the draft differs from the files, which were out of order or only partly replaced
     * @param encodings of the files that are not in UTF-8
     */
    public record Opened(Draft draft, Map<String, String> stamps, boolean mended, Map<String, Charset> encodings) {}

    private PackStore() {}

    /**
     * Opens a folder or a zip file, with any faults that the editor can put right.
     *
     * @throws PackException if this is no pack, or a file of it cannot be read
     */
    public static Opened open(Path pack) {
        if (!Files.isDirectory(pack)) {
            PackFiles files = zipped(pack);
            return new Opened(files.draft(), Map.of(), files.needsMending(), files.encodings());
        }
        PackFiles loose = Folder.files(pack);
        Optional<PackFiles> interrupted = InterruptedSave.in(pack).map(InterruptedSave::files);
        PackFiles files = interrupted.orElse(loose);
        if (!files.hasATable()) {
            throw Faults.only(pack.toString(), "pack.none");
        }
        Map<String, String> stamps = loose.stamps();
        stamps.values().retainAll(new HashSet<>(files.stamps().values()));
        return new Opened(files.draft(), stamps, interrupted.isPresent() || files.needsMending(), files.encodings());
    }

    /** The files that a save would replace or remove, and that are not as they were when they had these stamps. */
    public static List<String> changedSince(Path folder, Map<String, String> stamps) {
        // A save of these very files that failed halfway is nobody else's change.
        Path zip = folder.resolve(InterruptedSave.ZIP);
        Set<String> ours = !stamps.isEmpty() && Files.isRegularFile(zip)
                ? new HashSet<>(zipped(zip).stamps().values())
                : Set.of();
        return Folder.files(folder).stamps().entrySet().stream()
                .filter(now -> !now.getValue().equals(stamps.get(now.getKey())) && !ours.contains(now.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Returns the files' new stamps. Each file keeps its name, and whatever else is in the folder stays. */
    public static Map<String, String> save(Draft draft, Path folder) throws IOException {
        Map<String, byte[]> old = new HashMap<>(Folder.files(folder).all());
        PackFiles wanted = PackFiles.of(draft, old.keySet());
        wanted.checkSize();
        createFolder(folder);
        InterruptedSave.keepIfPartlyHidden(folder);
        Archive.write(folder.resolve(InterruptedSave.ZIP), wanted.all());
        for (Map.Entry<String, byte[]> file : wanted.all().entrySet()) {
            if (!Arrays.equals(old.remove(file.getKey()), file.getValue())) {
                write(folder.resolve(file.getKey()), file.getValue());
            }
        }
        for (String deleted : old.keySet()) {
            Files.deleteIfExists(folder.resolve(deleted));
        }
        Files.delete(folder.resolve(InterruptedSave.ZIP));
        return wanted.stamps();
    }

    public static void export(Draft draft, OtherFiles others, Path zip) throws IOException {
        PackFiles files = PackFiles.of(draft);
        files.checkSize();
        Map<String, byte[]> all = new TreeMap<>(others.all());
        all.putAll(files.all());
        if (all.values().stream().mapToLong(bytes -> bytes.length).sum() > Archive.MOST_BYTES) {
            throw Faults.only(zip.toString(), "pack.large", Archive.MOST_MEGABYTES);
        }
        Archive.write(zip, all);
    }

    static PackFiles zipped(Path file) {
        if (!Files.isRegularFile(file)) {
            throw Faults.only(file.toString(), Files.exists(file) ? "folder.file" : "folder.missing");
        }
        return new PackFiles(Archive.read(file));
    }

    static void write(Path file, byte[] bytes) throws IOException {
        createFolder(Objects.requireNonNull(file.getParent()));
        WholeFile.write(file, bytes);
    }

    /** A folder reached through a link is a folder, though createDirectories may say otherwise. */
    private static void createFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }
}
