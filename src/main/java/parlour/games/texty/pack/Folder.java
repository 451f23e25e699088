package parlour.games.texty.pack;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import parlour.core.Names;

/** A pack's files on disk. It finds them in any letter case, and reads nothing outside the folder. */
final class Folder implements Source {
    private static final int MOST_MEGABYTES = 5;
    static final int MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;

    private final Path root;
    private final Faults faults;

    Folder(Path root, Faults faults) {
        this.root = root;
        this.faults = faults;
    }

    @Override
    public boolean has(String path) {
        try {
            return !find(path).isEmpty();
        } catch (IOException | UncheckedIOException unreadable) {
            // Reading it will give the cause.
            return true;
        }
    }

    @Override
    public Optional<TextFile> read(String path) {
        try {
            List<Path> found = find(path);
            return switch (found.size()) {
                case 0 -> refuse(path, "file.missing");
                case 1 -> load(found.get(0));
                default -> refuse(name(found.get(0)), "file.twice", name(found.get(1)));
            };
        } catch (IOException | UncheckedIOException unreadable) {
            return refuse(path, "file.unreadable");
        }
    }

    private Optional<TextFile> load(Path file) throws IOException {
        String name = name(file);
        if (!file.toRealPath().startsWith(root.toRealPath())) {
            return refuse(name, "file.outside");
        }
        if (!Files.isRegularFile(file)) {
            return refuse(name, "file.binary");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            return bytes.length > MOST_BYTES
                    ? refuse(name, "file.large", MOST_MEGABYTES)
                    : TextFile.decode(name, bytes).or(() -> refuse(name, "file.binary"));
        }
    }

    /** Matches against listings, so no name from a pack is ever resolved as a path. */
    private List<Path> find(String path) throws IOException {
        int slash = path.lastIndexOf('/');
        String name = path.substring(slash + 1);
        Stream.Builder<Path> found = Stream.builder();
        for (Path parent : slash < 0 ? List.of(root) : find(path.substring(0, slash))) {
            if (Files.isDirectory(parent)) {
                try (Stream<Path> children = Files.list(parent)) {
                    children.filter(child -> Names.same(child.getFileName().toString(), name))
                            .forEach(found);
                }
            }
        }
        return found.build().sorted().toList();
    }

    private String name(Path file) {
        return StreamSupport.stream(root.relativize(file).spliterator(), false)
                .map(Path::toString)
                .collect(Collectors.joining("/"));
    }

    private Optional<TextFile> refuse(String name, String key, Object... arguments) {
        faults.add(name, 0, key, arguments);
        return Optional.empty();
    }
}
