package parlour.ui.history;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import javafx.scene.Node;
import parlour.history.PlayedMatch;
import parlour.match.MatchFiles;
import parlour.ui.controls.FilePicker;
import parlour.words.Words;

/** Asks where the history's files go and come from. */
final class Choosers {
    private final FilePicker picker;
    private final Words words = Words.shared();

    Choosers(Node owner) {
        picker = new FilePicker(owner);
    }

    Optional<Path> csv() {
        return picker.toSave(
                words.say("history.exportCsv.title"),
                words.say("history.file.csv"),
                words.say("history.file.csvName"),
                ".csv");
    }

    Optional<Path> matchToSave(PlayedMatch match) {
        String name = match.game() + "-" + LocalDate.ofInstant(match.startedAt(), ZoneId.systemDefault()) + "-"
                + match.id().substring(0, Math.min(4, match.id().length()));
        return picker.toSave(
                words.say("history.exportMatch.title"), words.say("history.file.match"), name, MatchFiles.SUFFIX);
    }

    Optional<Path> matchToOpen() {
        return picker.toOpenAny(words.say("history.import.title"), words.say("history.file.match"), MatchFiles.SUFFIX);
    }
}
