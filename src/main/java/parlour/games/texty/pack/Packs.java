package parlour.games.texty.pack;

import java.nio.file.Files;
import java.nio.file.Path;
import parlour.games.texty.engine.Pack;

/** Loads content packs. */
public final class Packs {
    private Packs() {}

    /** The pack that comes with the game, read once. */
    public static Pack builtIn() {
        return BuiltIn.PACK;
    }

    /**
     * The pack in a folder, with what it lacks supplied.
     *
     * @throws PackException with every fault, if there is any
     */
    public static Pack read(Path folder) {
        Faults faults = new Faults();
        if (!Files.isDirectory(folder)) {
            faults.add(folder.toString(), 0, Files.exists(folder) ? "folder.file" : "folder.missing");
            throw faults.toException();
        }
        return new PackReader(new Folder(folder, faults), Packs::builtIn, faults).read();
    }

    /** Read on first use. */
    private static final class BuiltIn {
        static final Pack PACK = new PackReader(new Resources(), BuiltIn::nothingToBorrow, new Faults()).read();

        private static Pack nothingToBorrow() {
            throw new IllegalStateException("The built-in pack lacks a sprite or its rooms");
        }
    }
}
