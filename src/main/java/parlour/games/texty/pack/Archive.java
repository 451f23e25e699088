package parlour.games.texty.pack;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import parlour.storage.folder.DecodedText;
import parlour.storage.folder.WholeFile;

/** A pack in one zip file. It is unpacked into memory alone, so no entry's name is ever used as a path. */
public final class Archive {
    public static final String SUFFIX = ".zip";

    static final int MOST_MEGABYTES = 20;
    static final int MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;

    private static final Pattern OUTSIDE = Pattern.compile("^/|^[A-Za-z]:|(^|/)\\.\\.(/|$)");

    /** As the zip format has it. */
    private static final Charset UNMARKED_NAMES = Charset.forName("IBM437");

    private Archive() {}

    public static boolean isNamed(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(SUFFIX);
    }

    /**
     * Every entry, by its path from the pack's tables, which may be inside a folder.
     *
     * @throws PackException with the reason, if the file is refused
     */
    public static Map<String, byte[]> read(Path file) {
        try (ZipFile zip = new ZipFile(file.toFile(), UNMARKED_NAMES)) {
            return withoutWrapper(file, unpack(file, zip));
        } catch (ZipException | EOFException | IllegalArgumentException damaged) {
            throw Faults.only(file.toString(), isNamed(file) ? "zip.damaged" : "folder.file");
        } catch (IOException unreadable) {
            throw Faults.only(file.toString(), "file.unreadable");
        }
    }

    /** Leaves the old file or the new, whatever happens. */
    public static void write(Path file, Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        WholeFile.write(file, bytes.toByteArray());
    }

    /** macOS writes names in UTF-8 without marking them so. */
    private static String nameOf(ZipEntry entry) {
        String name = entry.getName();
        return Optional.of(name)
                .filter(UNMARKED_NAMES.newEncoder()::canEncode)
                .flatMap(spelt -> DecodedText.inUtf8(spelt.getBytes(UNMARKED_NAMES)))
                .map(DecodedText::text)
                .orElse(name)
                .replace('\\', '/');
    }

    /** Counts the bytes as they come, since the sizes that a zip declares may be false. */
    private static Map<String, byte[]> unpack(Path file, ZipFile zip) throws IOException {
        Map<String, byte[]> entries = new TreeMap<>();
        int room = MOST_BYTES;
        for (ZipEntry entry : Collections.list(zip.entries())) {
            String name = nameOf(entry);
            if (OUTSIDE.matcher(name).find()) {
                throw Faults.only(file.toString(), "zip.outside", Text.excerpt(entry.getName()));
            }
            byte[] bytes;
            try (InputStream in = zip.getInputStream(entry)) {
                bytes = in.readNBytes(room + 1);
            }
            room -= bytes.length;
            if (room < 0) {
                throw Faults.only(file.toString(), "zip.large", MOST_MEGABYTES);
            }
            CRC32 sum = new CRC32();
            sum.update(bytes);
            if (sum.getValue() != entry.getCrc() || entries.put(name, bytes) != null) {
                throw new ZipException(name);
            }
        }
        return entries;
    }

    private static Map<String, byte[]> withoutWrapper(Path file, Map<String, byte[]> entries) {
        List<String> tables = entries.keySet().stream()
                .filter(name -> TableKind.ofFile(fileName(name)).isPresent())
                .toList();
        // A spreadsheet's export may be kept in a folder beside the pack that was made from it.
        boolean usual = tables.stream().map(Archive::fileName).anyMatch(TableKind::isUsualFile);
        List<String> folders = tables.stream()
                .filter(name -> !usual || TableKind.isUsualFile(fileName(name)))
                .map(name -> name.substring(0, name.lastIndexOf('/') + 1))
                .distinct()
                .sorted(Comparator.comparingInt(String::length))
                .toList();
        if (folders.isEmpty()) {
            throw Faults.only(file.toString(), "pack.none");
        }
        String root = folders.get(0);
        if (!folders.stream().allMatch(folder -> folder.startsWith(root))) {
            throw Faults.only(file.toString(), "zip.several");
        }
        Map<String, byte[]> inside = new TreeMap<>();
        entries.forEach((name, bytes) -> {
            if (name.startsWith(root)) {
                inside.put(name.substring(root.length()), bytes);
            } else if (!PackFiles.belongs(name)) {
                inside.put(entries.containsKey(root + name) ? "beside the pack/" + name : name, bytes);
            }
        });
        return inside;
    }

    private static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
