package parlour.games.texty.editor.ui;

import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.Node;
import parlour.games.texty.pack.Archive;
import parlour.ui.controls.FilePicker;
import parlour.words.Words;

/** The real dialogs. */
final class SystemPickers implements Pickers {
    private final FilePicker picker;
    private final Words words;

    SystemPickers(Node owner, Words words) {
        picker = new FilePicker(owner);
        this.words = words;
    }

    @Override
    public Optional<Path> folder(String title) {
        return picker.folder(title);
    }

    @Override
    public Optional<Path> zipToOpen() {
        return picker.toOpen(words.say("pack.chooseZip"), words.say("pack.zip"), Archive.SUFFIX);
    }

    @Override
    public Optional<Path> zipToSave(String name) {
        return picker.toSave(words.say("pack.export"), words.say("pack.zip"), name, Archive.SUFFIX);
    }
}
