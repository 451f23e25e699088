package parlour.games.texty.pack;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Optional;

/** The built-in pack's files, which may be in a jar. */
final class Resources implements Source {
    private static final String ROOT = "builtin/";

    @Override
    public boolean has(String path) {
        return Resources.class.getResource(ROOT + path) != null;
    }

    @Override
    public Optional<TextFile> read(String path) {
        try (InputStream in = Objects.requireNonNull(Resources.class.getResourceAsStream(ROOT + path), path)) {
            return TextFile.decode(path, in.readAllBytes());
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }
}
