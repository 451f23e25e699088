package parlour.storage.matchfile;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import parlour.core.Catalogue;
import parlour.match.Capacity;
import parlour.match.MatchFiles;
import parlour.match.SavedMatch;
import parlour.match.StoreException;
import parlour.storage.folder.DataFolder;
import parlour.storage.folder.OwnFiles;

/** Match files as JSON. */
public record JsonMatchFiles(DataFolder folder, Catalogue games) implements MatchFiles {
    @Override
    public SavedMatch<?, ?, ?> read(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new StoreException(Files.exists(file) ? "file.notAFile" : "file.missing", file);
        }
        try {
            if (Files.size(file) > Capacity.FILE_BYTES) {
                throw new StoreException("file.tooLarge", file, Capacity.FILE_BYTES / 1_000_000);
            }
            return new MatchFileReader(file, games).read();
        } catch (IOException e) {
            throw new StoreException("file.unreadable", file, DataFolder.reason(e)).because(e);
        }
    }

    @Override
    public void write(SavedMatch<?, ?, ?> match, Path file) {
        OwnFiles.export(folder, file, out -> MatchFileWriter.write(match, out));
    }

    @Override
    public String text(SavedMatch<?, ?, ?> match) {
        StringWriter text = new StringWriter();
        try {
            MatchFileWriter.write(match, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
