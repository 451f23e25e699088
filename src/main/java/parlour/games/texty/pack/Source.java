package parlour.games.texty.pack;

import java.util.Optional;

/** Where a pack's files are kept. Paths are relative to the pack, with {@code /} between their parts. */
interface Source {
    boolean has(String path);

    /** Empty, with a fault noted, if the file is missing or cannot be read. */
    Optional<TextFile> read(String path);
}
