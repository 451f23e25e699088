package parlour.games.texty.pack;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import parlour.core.Names;
import parlour.storage.folder.DecodedText;

/** A pack's tables and sprites as bytes in memory, under their paths within it. */
public final class PackFiles {
    private static final Pattern SPRITE = Pattern.compile("(?i)sprites/([^/.][^/]*)\\.txt");

    private final NavigableMap<String, byte[]> files = new TreeMap<>();

    /** Whatever is not a table or a sprite is left out. */
    public PackFiles(Map<String, byte[]> all) {
        all.forEach((path, bytes) -> {
            if (spriteAt(path).isPresent()) {
                files.put(path, bytes);
            }
        });
        for (TableKind tableKind : TableKind.values()) {
            tableKind.filesAmong(all.keySet()).forEach(path -> files.put(path, Objects.requireNonNull(all.get(path))));
        }
    }

    /** The form in which a draft is saved. */
    public static PackFiles of(Draft draft) {
        return of(draft, Set.of());
    }

    /** The same, with each file named as it is among these. */
    static PackFiles of(Draft draft, Set<String> names) {
        Map<String, String> spelling =
                names.stream().collect(Collectors.toMap(PackFiles::key, path -> path, (one, twin) -> one));
        Map<String, byte[]> files = new HashMap<>();
        draft.sheets().forEach((tableKind, sheet) -> {
            String path = spelling.getOrDefault(key(tableKind.file()), tableKind.file());
            char separator = Names.key(path).endsWith(".csv") ? ',' : '\t';
            files.put(path, SheetFile.write(sheet, separator).getBytes(StandardCharsets.UTF_8));
        });
        draft.sprites().forEach((name, art) -> {
            String path = PackSprites.path(name);
            files.put(spelling.getOrDefault(key(path), path), art.text().getBytes(StandardCharsets.UTF_8));
        });
        return new PackFiles(files);
    }

    /** The same for every spelling of one table's or sprite's path. */
    static String key(String path) {
        return Names.key(TableKind.ofFile(path).map(TableKind::file).orElse(path));
    }

    /** The name of the sprite in the file at this path, if it is a sprite's. */
    public static Optional<String> spriteAt(String path) {
        Matcher sprite = SPRITE.matcher(path);
        return sprite.matches() ? Optional.of(Names.key(sprite.group(1))) : Optional.empty();
    }

    static boolean belongs(String path) {
        return TableKind.ofFile(path).isPresent() || spriteAt(path).isPresent();
    }

    public NavigableMap<String, byte[]> all() {
        return Collections.unmodifiableNavigableMap(files);
    }

    public boolean hasATable() {
        return files.keySet().stream().anyMatch(path -> TableKind.ofFile(path).isPresent());
    }

    /** A digest of each file, by which to tell later whether it has changed. */
    public NavigableMap<String, String> stamps() {
        NavigableMap<String, String> stamps = new TreeMap<>();
        files.forEach(
                (path, bytes) -> stamps.put(path, UUID.nameUUIDFromBytes(bytes).toString()));
        return stamps;
    }

    /**
     * The files as a draft, faults and all.
     *
     * @throws PackException if one is not text, since a draft without it would lose it
     */
    public Draft draft() {
        return draft(new Faults());
    }

    /** Whether {@link #draft} has to move rows or add headings to make tables of these files. */
    public boolean needsMending() {
        Faults misplaced = new Faults();
        draft(misplaced);
        return misplaced.count() > 0;
    }

    /** The encoding of each file that is not in UTF-8. */
    NavigableMap<String, Charset> encodings() {
        NavigableMap<String, Charset> encodings = new TreeMap<>();
        files.forEach((path, bytes) -> encodings.put(path, DecodedText.of(bytes).encoding()));
        encodings.values().removeIf(StandardCharsets.UTF_8::equals);
        return encodings;
    }

    /** Refuses files that could be written but never read again. */
    void checkSize() {
        files.forEach((path, bytes) -> {
            if (bytes.length > Folder.MOST_BYTES) {
                throw Faults.only(path, "file.large", Folder.MOST_MEGABYTES);
            }
        });
        if (files.values().stream().mapToLong(bytes -> bytes.length).sum() > Archive.MOST_BYTES) {
            throw Faults.only("sprites", "pack.large", Archive.MOST_MEGABYTES);
        }
    }

    Source source(Faults faults) {
        Map<String, List<String>> spellings = files.keySet().stream().collect(Collectors.groupingBy(PackFiles::key));
        return new Source() {
            @Override
            public boolean has(String path) {
                return spellings.containsKey(key(path));
            }

            @Override
            public Optional<TextFile> read(String path) {
                List<String> found = spellings.getOrDefault(key(path), List.of());
                return switch (found.size()) {
                    case 0 -> faults.refuse(path, "file.missing");
                    case 1 -> TextFile.decode(found.get(0), Objects.requireNonNull(files.get(found.get(0))), faults);
                    default -> faults.refuse(found.get(0), "file.twice", found.get(1));
                };
            }
        };
    }

    private Draft draft(Faults misplaced) {
        Faults unreadable = new Faults();
        Source source = source(unreadable);
        Map<TableKind, Sheet> sheets = new EnumMap<>(Draft.empty().sheets());
        NavigableMap<String, Artwork> sprites = new TreeMap<>();
        for (String path : files.keySet()) {
            source.read(path).ifPresent(file -> {
                TableKind.ofFile(path)
                        .ifPresent(tableKind -> sheets.put(tableKind, SheetFile.read(file, tableKind, misplaced)));
                spriteAt(path).ifPresent(name -> sprites.put(name, Artwork.read(file)));
            });
        }
        unreadable.throwIfAny();
        return new Draft(sheets, sprites);
    }
}
