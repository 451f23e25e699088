package parlour.ui.history;

import java.io.File;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import javafx.scene.Node;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;
import parlour.history.PlayedMatch;
import parlour.match.Matches;
import parlour.words.Words;

/** The system's dialogs for the history's files. Each opens where the last one ended. */
final class Choosers {
    private final Node owner;
    private final Words words = Words.shared();
    private @Nullable File folder;

    Choosers(Node owner) {
        this.owner = owner;
    }

    Optional<Path> csv() {
        FileChooser chooser = chooser("history.exportCsv.title", "history.file.csv", "*.csv");
        chooser.setInitialFileName(words.say("history.file.csvName"));
        return chosen(chooser.showSaveDialog(owner.getScene().getWindow()));
    }

    Optional<Path> matchToSave(PlayedMatch match) {
        FileChooser chooser = chooser("history.exportMatch.title", "history.file.match", "*" + Matches.FILE_SUFFIX);
        chooser.setInitialFileName(match.game() + "-" + LocalDate.ofInstant(match.startedAt(), ZoneId.systemDefault())
                + "-" + match.id().substring(0, Math.min(4, match.id().length())) + Matches.FILE_SUFFIX);
        return chosen(chooser.showSaveDialog(owner.getScene().getWindow()));
    }

    Optional<Path> matchToOpen() {
        FileChooser chooser = chooser("history.import.title", "history.file.match", "*" + Matches.FILE_SUFFIX);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(words.say("history.file.any"), "*"));
        return chosen(chooser.showOpenDialog(owner.getScene().getWindow()));
    }

    private FileChooser chooser(String title, String kind, String pattern) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(words.say(title));
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(words.say(kind), pattern));
        chooser.setInitialDirectory(folder != null && folder.isDirectory() ? folder : null);
        return chooser;
    }

    private Optional<Path> chosen(@Nullable File file) {
        if (file != null) {
            folder = file.getParentFile();
        }
        return Optional.ofNullable(file).map(File::toPath);
    }
}
