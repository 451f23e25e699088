package parlour.games.texty.editor;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import parlour.games.texty.pack.Archive;
import parlour.games.texty.pack.Draft;
import parlour.games.texty.pack.PackException;
import parlour.games.texty.pack.PackFiles;

/**
 * Keeps unsaved work in the data folder against a crash. Each open editor locks a numbered place, so a draft in a place
 * that can be locked has been left behind. Use it on one thread.
 */
public final class Recovery implements Closeable {
    private static final String ABOUT = "draft.properties";
    private static final String STAMP = "stamp.";
    private static final int PLACES = 64;

    /** Unsaved work. */
    public record Kept(Draft draft, Origin origin) {}

    private final Path folder;
    private @Nullable FileChannel lock;
    private @Nullable Path file;

    public Recovery(Path folder) {
        this.folder = folder;
    }

    /**
     * Takes a place, with the work that was left there if any was.
     *
     * @throws PackException if that cannot be read; it has then been set aside
     */
    public Optional<Kept> claim() throws IOException {
        Path draft = place();
        try {
            return Files.exists(draft) ? Optional.of(read(draft)) : Optional.empty();
        } catch (PackException | IllegalArgumentException damaged) {
            Files.move(draft, folder.resolve("damaged-" + UUID.randomUUID() + Archive.SUFFIX));
            throw damaged;
        }
    }

    public void keep(Kept work) throws IOException {
        Properties about = new Properties();
        about.setProperty("name", work.origin().name());
        work.origin().folder().ifPresent(home -> about.setProperty("folder", home.toString()));
        work.origin().zip().ifPresent(zip -> about.setProperty("zip", zip.toString()));
        work.origin().stamps().forEach((path, stamp) -> about.setProperty(STAMP + path, stamp));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        about.store(bytes, null);
        Map<String, byte[]> entries = new TreeMap<>(PackFiles.of(work.draft()).all());
        entries.put(ABOUT, bytes.toByteArray());
        Archive.write(place(), entries);
    }

    /** There is no unsaved work. */
    public void clear() throws IOException {
        if (file != null) {
            Files.deleteIfExists(file);
        }
    }

    /** Gives up the place, and leaves what is in it. */
    @Override
    public void close() throws IOException {
        file = null;
        if (lock != null) {
            lock.close();
        }
    }

    private Path place() throws IOException {
        if (file == null) {
            Files.createDirectories(folder);
            file = lockAPlace();
        }
        return file;
    }

    private Path lockAPlace() throws IOException {
        List<Integer> occupiedFirst = IntStream.rangeClosed(1, PLACES)
                .boxed()
                .sorted(Comparator.comparing(number -> !Files.exists(draft(number))))
                .toList();
        for (int number : occupiedFirst) {
            lock = FileChannel.open(
                    folder.resolve(number + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (isFree(lock)) {
                return draft(number);
            }
            lock.close();
        }
        throw new IOException("too many editors are open");
    }

    private Path draft(int number) {
        return folder.resolve(number + Archive.SUFFIX);
    }

    private static boolean isFree(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }

    private static Kept read(Path draft) throws IOException {
        Map<String, byte[]> entries = Archive.read(draft);
        Properties about = new Properties();
        about.load(new ByteArrayInputStream(entries.getOrDefault(ABOUT, new byte[0])));
        Map<String, String> stamps = about.stringPropertyNames().stream()
                .filter(key -> key.startsWith(STAMP))
                .collect(Collectors.toMap(key -> key.substring(STAMP.length()), about::getProperty));
        return new Kept(
                new PackFiles(entries).draft(),
                new Origin(
                        about.getProperty("name", ""),
                        Optional.ofNullable(about.getProperty("folder")).map(Path::of),
                        stamps,
                        Optional.ofNullable(about.getProperty("zip")).map(Path::of)));
    }
}
