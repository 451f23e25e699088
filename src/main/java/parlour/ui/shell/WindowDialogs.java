package parlour.ui.shell;

import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.layout.Region;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Modality;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import parlour.ui.Dialogs;
import parlour.ui.Question;
import parlour.ui.controls.Magnifier;
import parlour.ui.input.KeyboardLayouts;
import parlour.words.Words;

/** JavaFX's dialogs and the system's file choosers, over the window. Each chooser opens where the last one ended. */
public final class WindowDialogs implements Dialogs {
    private static final double TEXT_PIXELS = 14;

    private final Stage owner;
    private final HeldKeyGuard heldKeys = new HeldKeyGuard();
    private @Nullable File lastFolder;

    public WindowDialogs(Stage owner) {
        this.owner = owner;
        heldKeys.watch(owner);
    }

    /** A dialog in the window's theme and text size, with no buttons yet. */
    Dialog<ButtonType> create(Node content) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.initModality(Modality.WINDOW_MODAL);
        dialog.setTitle(owner.getTitle());
        DialogPane pane = dialog.getDialogPane();
        pane.setContent(content);
        heldKeys.watch(pane.getScene().getWindow());
        KeyboardLayouts.translateIn(pane.getScene().getWindow());
        // Or it opens at its least height, with wrapped text cut off.
        pane.setMinHeight(Region.USE_PREF_SIZE);
        pane.setStyle("-fx-font-size: " + TEXT_PIXELS * Magnifier.factorOf(owner) + "px;");
        return dialog;
    }

    /** The same, with a button that closes it. */
    Dialog<ButtonType> closable(Node content) {
        Dialog<ButtonType> dialog = create(content);
        dialog.getDialogPane()
                .getButtonTypes()
                .add(new ButtonType(Words.shared().say("help.close"), ButtonBar.ButtonData.CANCEL_CLOSE));
        return dialog;
    }

    @Override
    public void ask(Question question) {
        QuestionView view = new QuestionView(question);
        Dialog<ButtonType> dialog = create(view);
        DialogPane pane = dialog.getDialogPane();
        Map<ButtonType, Question.Choice> choices = new LinkedHashMap<>();
        for (Question.Choice choice : question.choices()) {
            ButtonType type = new ButtonType(
                    choice.label(), choice.cancels() ? ButtonBar.ButtonData.CANCEL_CLOSE : ButtonBar.ButtonData.OTHER);
            choices.put(type, choice);
        }
        pane.getButtonTypes().setAll(choices.keySet());
        choices.forEach((type, choice) -> {
            Node button = pane.lookupButton(type);
            ButtonBar.setButtonUniformSize(button, false);
            if (!choice.cancels()) {
                button.disableProperty().bind(view.faulty());
            }
        });
        Button first = (Button) pane.lookupButton(pane.getButtonTypes().get(0));
        first.setDefaultButton(true);
        first.getStyleClass().add("accent");
        first.setAccessibleHelp(question.title() + "\n" + question.body());
        // Later, so that an action which opens another dialog finds this one gone.
        dialog.setOnHidden(event -> Optional.ofNullable(choices.get(dialog.getResult()))
                .ifPresent(choice -> Platform.runLater(() -> choice.action().accept(view.text()))));
        dialog.show();
        if (!view.startTyping()) {
            first.requestFocus();
        }
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(start());
        return chosen(chooser.showDialog(owner));
    }

    @Override
    public Optional<Path> chooseFileToOpen(String title, FileKind kind) {
        return chosen(opener(title, kind).showOpenDialog(owner));
    }

    @Override
    public List<Path> chooseFilesToOpen(String title, FileKind kind) {
        return Stream.ofNullable(opener(title, kind).showOpenMultipleDialog(owner))
                .flatMap(List::stream)
                .flatMap(file -> chosen(file).stream())
                .toList();
    }

    @Override
    public Optional<Path> chooseFileToSave(String title, FileKind kind, String name) {
        FileChooser chooser = chooser(title, kind);
        chooser.setInitialFileName(name + kind.suffix());
        return chosen(chooser.showSaveDialog(owner));
    }

    private FileChooser opener(String title, FileKind kind) {
        FileChooser chooser = chooser(title, kind);
        // The file may have been renamed.
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(Words.shared().say("files.all"), "*"));
        return chooser;
    }

    private FileChooser chooser(String title, FileKind kind) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(
                        kind.name(), "*" + kind.suffix(), "*" + kind.suffix().toUpperCase(Locale.ROOT)));
        chooser.setInitialDirectory(start());
        return chooser;
    }

    private @Nullable File start() {
        return lastFolder != null && lastFolder.isDirectory() ? lastFolder : null;
    }

    private Optional<Path> chosen(@Nullable File file) {
        if (file != null) {
            lastFolder = file.getParentFile();
        }
        return Optional.ofNullable(file).map(File::toPath);
    }
}
