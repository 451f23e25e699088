package parlour.games.texty.pack;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The player's packs: those in the data folder, and those elsewhere that they have lately used. */
public final class PackList {
    private PackList() {}

    /** Where packs are saved unless the player says otherwise, within the game's own folder. */
    public static Path in(Path gameFolder) {
        return gameFolder.resolve("packs").toAbsolutePath();
    }

    public static String nameOf(Path pack) {
        String name = Text.harmless(
                Objects.requireNonNullElse(pack.getFileName(), pack).toString());
        return Archive.isNamed(pack) ? name.substring(0, name.length() - Archive.SUFFIX.length()) : name;
    }

    /** By name. Any that are gone are left out. */
    public static List<Path> list(Path ownPacks, List<Path> elsewhere) {
        return Stream.concat(children(ownPacks).stream(), elsewhere.stream())
                .distinct()
                .filter(PackList::looksLikeAPack)
                .sorted(Comparator.comparing(PackList::nameOf, Collator.getInstance())
                        .thenComparing(Path::toString))
                .toList();
    }

    private static boolean looksLikeAPack(Path path) {
        return Files.isDirectory(path)
                ? children(path).stream()
                        .map(child -> child.getFileName().toString())
                        .anyMatch(name -> TableKind.ofFile(name).isPresent() || name.equals(InterruptedSave.ZIP))
                : Archive.isNamed(path) && Files.exists(path);
    }

    private static List<Path> children(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.toList();
        } catch (IOException | UncheckedIOException nothingToOffer) {
            return List.of();
        }
    }
}
