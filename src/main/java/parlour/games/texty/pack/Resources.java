package parlour.games.texty.pack;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The built-in pack's files, which may be in a jar. */
final class Resources implements Source {
    private static final String ROOT = "builtin/";

    static PackFiles files() {
        return new PackFiles(Stream.concat(
                        Stream.of(TableKind.values()).map(TableKind::file),
                        Packs.builtIn().sprites().keySet().stream().map(PackSprites::path))
                .collect(Collectors.toMap(path -> path, Resources::bytes)));
    }

    @Override
    public boolean has(String path) {
        return Resources.class.getResource(ROOT + path) != null;
    }

    @Override
    public Optional<TextFile> read(String path) {
        return TextFile.decode(path, bytes(path), new Faults());
    }

    private static byte[] bytes(String path) {
        try (InputStream in = Objects.requireNonNull(Resources.class.getResourceAsStream(ROOT + path), path)) {
            return in.readAllBytes();
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }
}
