package parlour.games.texty.pack;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** What a pack holds besides its tables and sprites, such as a README, credits or a licence, under their paths. */
public record OtherFiles(NavigableMap<String, byte[]> all) {
    public static final OtherFiles NONE = new OtherFiles(Collections.emptyNavigableMap());

    private static final int MOST = 1_000;

    /** Hidden files belong to some tool, and a zip file beside a pack is an earlier export of it. */
    private static final Pattern LEFT_OUT = Pattern.compile("(?is)(.*/)?(\\.|__MACOSX/).*|.*(/|\\.zip)|");

    /**
     * Those of a folder or a zip file. Links are not followed.
     *
     * @throws PackException if they cannot be read, or are more than a pack may hold
     */
    public static OtherFiles of(Path pack) {
        NavigableMap<String, byte[]> files = new TreeMap<>();
        try {
            if (Files.isDirectory(pack)) {
                gather(pack, pack, files);
            } else {
                files.putAll(Archive.read(pack));
            }
        } catch (IOException | DirectoryIteratorException unreadable) {
            throw Faults.only(pack.toString(), "file.unreadable");
        }
        files.keySet().removeAll(new PackFiles(files).all().keySet());
        files.keySet().removeIf(LEFT_OUT.asMatchPredicate());
        return new OtherFiles(files);
    }

    /** Those that would replace a different file of the same name. */
    public List<String> clashesIn(Path folder) throws IOException {
        List<String> clashes = new ArrayList<>();
        for (Map.Entry<String, byte[]> file : all.entrySet()) {
            Path there = folder.resolve(file.getKey());
            if (Files.exists(there)
                    && (Files.size(there) != file.getValue().length
                            || !Arrays.equals(Files.readAllBytes(there), file.getValue()))) {
                clashes.add(file.getKey());
            }
        }
        return clashes;
    }

    public void copyTo(Path folder) throws IOException {
        for (Map.Entry<String, byte[]> file : all.entrySet()) {
            PackStore.write(folder.resolve(file.getKey()), file.getValue());
        }
    }

    private static void gather(Path pack, Path folder, Map<String, byte[]> files) throws IOException {
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
            for (Path child : children) {
                String name = Folder.name(pack, child);
                if (LEFT_OUT.matcher(name).matches()) {
                    continue;
                }
                if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
                    gather(pack, child, files);
                } else if (Files.isRegularFile(child, LinkOption.NOFOLLOW_LINKS)
                        && PackFiles.spriteAt(name).isEmpty()) {
                    long bytes = Files.size(child)
                            + files.values().stream()
                                    .mapToLong(each -> each.length)
                                    .sum();
                    if (files.size() == MOST || bytes > Archive.MOST_BYTES) {
                        throw Faults.only(pack.toString(), "others.many", MOST, Archive.MOST_MEGABYTES);
                    }
                    files.put(name, Files.readAllBytes(child));
                }
            }
        }
    }
}
