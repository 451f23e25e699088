package parlour.games.texty.pack;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import parlour.games.texty.engine.Pack;

/** Loads content packs. */
public final class Packs {
    private Packs() {}

    /** The pack that comes with the game, read once. */
    public static Pack builtIn() {
        return BuiltIn.PACK;
    }

    /**
     * The pack in a folder or a zip file, with what it lacks supplied.
     *
     * @throws PackException with every fault, if there is any
     */
    public static Pack read(Path pack) {
        Faults faults = new Faults();
        Optional<PackFiles> zipped =
                Files.isDirectory(pack) ? PackStore.unfinished(pack) : Optional.of(PackStore.zipped(pack));
        Source source = zipped.map(files -> files.source(faults)).orElseGet(() -> new Folder(pack, faults));
        return new PackReader(source, Packs::builtIn, faults).read();
    }

    /** Read on first use. */
    private static final class BuiltIn {
        static final Pack PACK = new PackReader(new Resources(), BuiltIn::nothingToBorrow, new Faults()).read();

        private static Pack nothingToBorrow() {
            throw new IllegalStateException("The built-in pack lacks a sprite or its rooms");
        }
    }
}
