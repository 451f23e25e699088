package parlour.ui.trouble;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.stage.Stage;
import parlour.ui.Dialogs;
import parlour.ui.Question;
import parlour.words.Words;

/** Logs an exception that nothing caught, and tells the player calmly: once, though it may recur at every frame. */
public final class CrashHandler implements Thread.UncaughtExceptionHandler {
    private final Stage owner;
    private final Dialogs dialogs;
    private final Function<Throwable, Optional<Path>> log;
    private final Set<List<Object>> seen = ConcurrentHashMap.newKeySet();
    private boolean telling;

    /** {@code log} writes the details down and says where. */
    public CrashHandler(Stage owner, Dialogs dialogs, Function<Throwable, Optional<Path>> log) {
        this.owner = owner;
        this.dialogs = dialogs;
        this.log = log;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        Throwable origin = failure.getCause() == null ? failure : failure.getCause();
        if (seen.add(List.of(
                origin.getClass(),
                Arrays.stream(origin.getStackTrace()).limit(5).toList()))) {
            Optional<Path> file = log.apply(failure);
            // Later even on the FX thread, which may be in the middle of a layout or an animation.
            Platform.runLater(() -> tell(failure, file));
        }
    }

    private void tell(Throwable failure, Optional<Path> file) {
        if (owner.isShowing() && !telling) {
            telling = true;
            Words words = Words.shared();
            dialogs.ask(Question.of(
                            words.say("unexpected.title"),
                            words.say("unexpected.body") + "\n\n"
                                    + words.say(file.isPresent() ? "unexpected.log" : "unexpected.noLog"),
                            new Question.Choice(words.say("unexpected.carryOn"), true, text -> telling = false))
                    .showing(file.map(Path::toString).orElseGet(failure::toString)));
        }
    }
}
