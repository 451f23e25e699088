package parlour.games.texty.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import parlour.games.texty.engine.Pack;

/** A small sound pack on disk, for a test to change. */
record PackFolder(Path root) {
    static PackFolder in(Path root) throws IOException {
        Files.createDirectories(root.resolve("sprites"));
        return new PackFolder(root)
                .with("Monsters.txt", "Imp\t3\t2\t1\n")
                .with("Items.txt", "Stick\t2\tw\n")
                .with("Riddles.txt", "Who hoots?\towl\n");
    }

    PackFolder with(String file, String text) throws IOException {
        return with(file, text.getBytes(UTF_8));
    }

    PackFolder with(String file, byte[] bytes) throws IOException {
        Files.write(root.resolve(file), bytes);
        return this;
    }

    PackFolder without(String file) throws IOException {
        Files.delete(root.resolve(file));
        return this;
    }

    Pack read() {
        return Packs.read(root);
    }

    List<String> faults() {
        return assertThrows(PackException.class, this::read).faults().stream()
                .map(Fault::describe)
                .toList();
    }
}
