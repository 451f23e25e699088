package parlour.ui.controls;

import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;
import parlour.words.Words;

/** The system's dialogs for files and folders. Each opens where the last one ended. */
public final class FilePicker {
    private final Node owner;
    private @Nullable File last;

    public FilePicker(Node owner) {
        this.owner = owner;
    }

    public Optional<Path> folder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(start());
        return chosen(chooser.showDialog(owner.getScene().getWindow()));
    }

    /** {@code kind} names the files that end in {@code suffix}. */
    public Optional<Path> toOpen(String title, String kind, String suffix) {
        return chosen(
                chooser(title, kind, suffix).showOpenDialog(owner.getScene().getWindow()));
    }

    /** As {@link #toOpen}, for files that may have been renamed: it can also show all files. */
    public Optional<Path> toOpenAny(String title, String kind, String suffix) {
        FileChooser chooser = chooser(title, kind, suffix);
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(Words.shared().say("files.all"), "*"));
        return chosen(chooser.showOpenDialog(owner.getScene().getWindow()));
    }

    public Optional<Path> toSave(String title, String kind, String name, String suffix) {
        FileChooser chooser = chooser(title, kind, suffix);
        chooser.setInitialFileName(name + suffix);
        return chosen(chooser.showSaveDialog(owner.getScene().getWindow()));
    }

    private FileChooser chooser(String title, String kind, String suffix) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(kind, "*" + suffix, "*" + suffix.toUpperCase(Locale.ROOT)));
        chooser.setInitialDirectory(start());
        return chooser;
    }

    private @Nullable File start() {
        return last != null && last.isDirectory() ? last : null;
    }

    private Optional<Path> chosen(@Nullable File file) {
        if (file != null) {
            last = file.getParentFile();
        }
        return Optional.ofNullable(file).map(File::toPath);
    }
}
