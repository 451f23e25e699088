package parlour.ui.trouble;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.control.TextField;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import parlour.words.Words;

/** Logs an exception that nothing caught, and tells the player calmly: once, though it may recur at every frame. */
public final class CrashHandler implements Thread.UncaughtExceptionHandler {
    private final Stage owner;
    private final Function<Throwable, Optional<Path>> log;
    private final Set<List<Object>> seen = ConcurrentHashMap.newKeySet();
    private @Nullable TroubleDialog dialog;

    /** {@code log} writes the details down and says where. */
    public CrashHandler(Stage owner, Function<Throwable, Optional<Path>> log) {
        this.owner = owner;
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
            Platform.runLater(() -> show(failure, file));
        }
    }

    private void show(Throwable failure, Optional<Path> file) {
        if (!owner.isShowing() || (dialog != null && dialog.showing())) {
            return;
        }
        Words words = Words.shared();
        // A field, so that it can be copied.
        TextField detail = new TextField(file.map(Path::toString).orElseGet(failure::toString));
        detail.setEditable(false);
        dialog = new TroubleDialog(owner, words.say("unexpected.title"));
        dialog.paragraph(words.say("unexpected.body"));
        dialog.paragraph(words.say(file.isPresent() ? "unexpected.log" : "unexpected.noLog"));
        dialog.add(detail);
        dialog.show(words.say("unexpected.carryOn"));
    }
}
