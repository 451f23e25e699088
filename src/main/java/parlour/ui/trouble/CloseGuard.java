package parlour.ui.trouble;

import java.io.File;
import javafx.stage.DirectoryChooser;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import parlour.ui.Services;
import parlour.words.Words;

/** Asks before the window closes on rounds that could not be saved, and offers to keep them as match files. */
public final class CloseGuard {
    private final Stage stage;
    private final Services services;
    private final Words words = Words.shared();
    private @Nullable TroubleDialog dialog;

    private CloseGuard(Stage stage, Services services) {
        this.stage = stage;
        this.services = services;
    }

    public static void watch(Stage stage, Services services) {
        stage.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, new CloseGuard(stage, services)::requested);
    }

    private void requested(WindowEvent request) {
        if (!request.isConsumed() && services.notices().notSaving()) {
            request.consume();
            services.then(services.matches().allSaved(), this::closeOrAsk, this::ask);
        }
    }

    private void closeOrAsk(boolean saved) {
        if (saved) {
            stage.hide();
        } else {
            ask();
        }
    }

    private void ask() {
        if (dialog == null || !dialog.showing()) {
            dialog = new TroubleDialog(stage, words.say("unsaved.title"));
            dialog.paragraph(words.say("unsaved.body"));
            dialog.choice(words.say("unsaved.close"), stage::hide);
            dialog.choice(words.say("unsaved.export"), this::saveElsewhere);
            dialog.show(words.say("unsaved.stay"));
        }
    }

    private void saveElsewhere() {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(words.say("unsaved.where"));
        File folder = chooser.showDialog(stage);
        if (folder != null) {
            services.then(services.matches().exportUnsaved(folder.toPath()), count -> stage.hide());
        }
    }
}
