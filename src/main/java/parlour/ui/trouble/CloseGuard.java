package parlour.ui.trouble;

import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import parlour.ui.LatestTask;
import parlour.ui.Question;
import parlour.ui.Services;
import parlour.words.Words;

/** Asks before the window closes on rounds that could not be saved, and offers to keep them as match files. */
public final class CloseGuard {
    private final Stage stage;
    private final Services services;
    private final Words words = Words.shared();
    private final LatestTask lastTry;

    private CloseGuard(Stage stage, Services services) {
        this.stage = stage;
        this.services = services;
        lastTry = new LatestTask(services.tasks());
    }

    public static void watch(Stage stage, Services services) {
        stage.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, new CloseGuard(stage, services)::requested);
    }

    private void requested(WindowEvent request) {
        if (!request.isConsumed() && services.notices().notSaving()) {
            request.consume();
            lastTry.start(
                    monitor -> services.matches().allSaved().join(), this::closeOrAsk, failure -> closeOrAsk(false));
        }
    }

    private void closeOrAsk(boolean saved) {
        if (saved) {
            stage.hide();
        } else {
            services.dialogs()
                    .ask(Question.of(
                            words.say("unsaved.title"),
                            words.say("unsaved.body"),
                            Question.Choice.cancel(words.say("unsaved.stay")),
                            Question.Choice.of(words.say("unsaved.export"), this::saveElsewhere),
                            Question.Choice.of(words.say("unsaved.close"), stage::hide)));
        }
    }

    private void saveElsewhere() {
        services.dialogs()
                .chooseFolder(words.say("unsaved.where"))
                .ifPresent(folder -> services.tasks()
                        .run(
                                services.matches().exportUnsaved(folder)::join,
                                count -> stage.hide(),
                                services.notices()::refusal));
    }
}
