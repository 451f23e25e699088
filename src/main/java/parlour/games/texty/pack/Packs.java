package parlour.games.texty.pack;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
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
        return read(pack, note -> {});
    }

    /** The same, with a note on whatever the author may not expect: an encoding other than UTF-8, a word that is passed over, or a save cut short. */
    public static Pack read(Path pack, Consumer<String> notes) {
        Faults faults = new Faults();
        Optional<PackFiles> zipped = Files.isDirectory(pack)
                ? InterruptedSave.in(pack).map(InterruptedSave::files)
                : Optional.of(PackStore.zipped(pack));
        if (zipped.isPresent() && Files.isDirectory(pack)) {
            notes.accept(Faults.say("note.interrupted", InterruptedSave.ZIP));
        }
        Source source = zipped.map(files -> files.source(faults)).orElseGet(() -> new Folder(pack, faults));
        Pack read = new PackReader(noting(source, notes), Packs::builtIn, faults).read();
        faults.notes().forEach(notes);
        return read;
    }

    private static Source noting(Source source, Consumer<String> notes) {
        return new Source() {
            @Override
            public boolean has(String path) {
                return source.has(path);
            }

            @Override
            public Optional<TextFile> read(String path) {
                Optional<TextFile> file = source.read(path);
                file.filter(text -> !text.encoding().equals(StandardCharsets.UTF_8))
                        .ifPresent(text -> notes.accept(Faults.say(
                                "note.encoding",
                                Text.harmless(text.name()),
                                text.encoding().name())));
                return file;
            }
        };
    }

    /** Read on first use. */
    private static final class BuiltIn {
        static final Pack PACK = new PackReader(new Resources(), BuiltIn::nothingToBorrow, new Faults()).read();

        private static Pack nothingToBorrow() {
            throw new IllegalStateException("The built-in pack lacks a sprite or its rooms");
        }
    }
}
