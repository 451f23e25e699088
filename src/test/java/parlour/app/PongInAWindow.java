package parlour.app;

import java.lang.reflect.Field;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.stage.Stage;
import parlour.match.Match;
import parlour.match.Matches;
import parlour.storage.folder.DataFolder;
import parlour.ui.Screen;

/** The real window, resuming or starting Pong and playing until it is killed. Each frame prints {@code at TICKS POINTS}. */
public final class PongInAWindow extends AnimationTimer {
    private final Stage stage = new Stage();
    private final WindowWiring window =
            new WindowWiring(new WindowStorage(DataFolder.locate(null)), stage, address -> {}, Matches::freshSeed);
    private final Matches matches = window.services().matches();

    public static void main(String[] arguments) {
        Platform.startup(() -> new PongInAWindow().open(Games.ALL.get(0)));
    }

    @Override
    public void handle(long now) {
        matchOn(stage.getScene().getRoot()).map(Match::standing).ifPresent(standing -> {
            // In the storage thread's queue, so that a busy machine's delays do not count as loss.
            matches.people().thenRun(() -> System.out.println("at " + standing.steps() + " " + standing.rounds()));
        });
    }

    private void open(InstalledGame pong) {

        if (matches.resumable(pong.game().id()).join().isPresent()) {
            window.freePlay().resumeLatest(pong.game().id());
        } else {
            window.freePlay().start(pong.commands().options().plan(1));
        }
        stage.show();
        start();
    }

    private static Optional<Match<?, ?, ?>> matchOn(Node node) {
        if (node instanceof Screen) {
            return heldBy(node, 3);
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream()
                        .flatMap(child -> matchOn(child).stream())
                        .findFirst()
                : Optional.empty();
    }

    /** A screen shows its match to no one, so it is looked for in the view-models. */
    private static Optional<Match<?, ?, ?>> heldBy(Object owner, int depth) {
        if (owner instanceof Match<?, ?, ?> match) {
            return Optional.of(match);
        }
        return Stream.of(owner.getClass().getDeclaredFields())
                .filter(field -> depth > 0 && field.getType().getSimpleName().matches(".*ViewModel|Match"))
                .flatMap(field -> heldBy(valueOf(field, owner), depth - 1).stream())
                .findFirst();
    }

    private static Object valueOf(Field field, Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }
}
