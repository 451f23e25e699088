package parlour.games.texty.pack;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import parlour.core.Names;
import parlour.storage.folder.PathNames;

/** A pack's files on disk. It finds them in any letter case, and reads nothing outside the folder. */
final class Folder implements Source {
    static final int MOST_MEGABYTES = 5;
    static final int MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;

    private final Path root;
    private final Faults faults;

    Folder(Path root, Faults faults) {
        this.root = root;
        this.faults = faults;
    }

    /**
     * Every table and sprite in a folder, used or not. One that does not exist has none.
     *
     * @throws PackException if any cannot be read
     */
    static PackFiles files(Path root) {
        Faults faults = new Faults();
        Folder folder = new Folder(root, faults);
        Map<String, byte[]> files = new HashMap<>();
        for (String path : folder.paths()) {
            folder.bytes(path).ifPresent(file -> files.put(file.getKey(), file.getValue()));
        }
        faults.throwIfAny();
        return new PackFiles(files);
    }

    @Override
    public boolean has(String path) {
        try {
            return !PathNames.canSpell(path) || !find(path).isEmpty();
        } catch (IOException | UncheckedIOException unreadable) {
            // Reading it will give the cause.
            return true;
        }
    }

    @Override
    public Optional<TextFile> read(String path) {
        return bytes(path).flatMap(file -> TextFile.decode(file.getKey(), file.getValue(), faults));
    }

    private List<String> paths() {
        try {
            List<Path> all = new ArrayList<>(children(root));
            for (Path sprites : find("sprites")) {
                if (!sprites.toRealPath().startsWith(root.toRealPath())) {
                    faults.add(name(sprites), 0, "file.outside");
                }
                all.addAll(children(sprites));
            }
            return all.stream()
                    .map(this::name)
                    .filter(PackFiles::belongs)
                    .map(PackFiles::key)
                    .distinct()
                    .toList();
        } catch (IOException | UncheckedIOException unreadable) {
            faults.add(root.toString(), 0, "file.unreadable");
            return List.of();
        }
    }

    /** With the file's name as it is spelt on disk. */
    private Optional<Map.Entry<String, byte[]>> bytes(String path) {
        if (!PathNames.canSpell(path)) {
            return faults.refuse(path, "file.locale");
        }
        try {
            List<Path> found = find(path);
            return switch (found.size()) {
                case 0 -> faults.refuse(path, "file.missing");
                case 1 -> load(found.get(0));
                default -> faults.refuse(name(found.get(0)), "file.twice", name(found.get(1)));
            };
        } catch (IOException | UncheckedIOException unreadable) {
            return faults.refuse(path, "file.unreadable");
        }
    }

    private Optional<Map.Entry<String, byte[]>> load(Path file) throws IOException {
        String name = name(file);
        if (!file.toRealPath().startsWith(root.toRealPath())) {
            return faults.refuse(name, "file.outside");
        }
        if (!Files.isRegularFile(file)) {
            return faults.refuse(name, "file.binary");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Optional.of(Map.entry(name, in.readNBytes(MOST_BYTES + 1)));
        }
    }

    /** Matches against listings, so no name from a pack is ever resolved as a path. */
    private List<Path> find(String path) throws IOException {
        int slash = path.lastIndexOf('/');
        String name = Names.key(path.substring(slash + 1));
        Optional<TableKind> table = TableKind.ofFile(path);
        if (table.isPresent()) {
            Map<String, Path> beside = children(root).stream()
                    .collect(Collectors.toMap(this::name, child -> child, (one, twin) -> one, TreeMap::new));
            return table.get().filesAmong(beside.keySet()).stream()
                    .map(beside::get)
                    .toList();
        }
        List<Path> found = new ArrayList<>();
        for (Path parent : slash < 0 ? List.of(root) : find(path.substring(0, slash))) {
            children(parent).stream()
                    .filter(child -> Names.key(child.getFileName().toString()).equals(name))
                    .forEach(found::add);
        }
        return found;
    }

    private static List<Path> children(Path parent) throws IOException {
        if (!Files.isDirectory(parent)) {
            return List.of();
        }
        try (Stream<Path> children = Files.list(parent)) {
            return children.sorted().toList();
        }
    }

    private String name(Path file) {
        return name(root, file);
    }

    static String name(Path root, Path file) {
        return StreamSupport.stream(root.relativize(file).spliterator(), false)
                .map(Path::toString)
                .collect(Collectors.joining("/"));
    }
}
