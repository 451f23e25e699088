package parlour.ui.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import parlour.ui.Screen;
import parlour.ui.Services;
import parlour.ui.controls.InTurns;
import parlour.ui.lobby.GameScreens;

/**
 * While the player looks over Home, builds each game's screens once where no one sees it. Most of a screen's first opening
 * is the JVM meeting its code, and this moves that off the click. It takes one small step a frame, and only while the player is
 * still on Home.
 */
final class WarmUp {
    private final Pane stage;
    private final BooleanSupplier stillHome;
    private final InTurns turns = new InTurns();
    private final StackPane wings = new StackPane();
    private @Nullable Screen screen;

    /** It takes place inside the real scene, because JavaFX remembers for each scene which styles can apply to what. */
    WarmUp(Pane stage, BooleanSupplier stillHome) {
        this.stage = stage;
        wings.setVisible(false);
        wings.setManaged(false);
        this.stillHome = stillHome;
    }

    void run(List<GameScreens> rooms, Services services) {
        // A very quick click waits for the history to open, so that goes first.
        CompletableFuture<Void> prepared = services.matches()
                .people()
                .handle((people, trouble) -> true)
                .thenRunAsync(() -> rooms.forEach(GameScreens::prepare), services.reader());
        services.then(prepared, ready -> {
            wings.resize(stage.getWidth(), stage.getHeight());
            stage.getChildren().add(wings);
            List<Runnable> all = new ArrayList<>();
            rooms.stream().flatMap(this::steps).forEach(all::add);
            rooms.stream().flatMap(this::lobbySteps).forEach(all::add);
            // The collection that all this brings on would otherwise come at the click, or in play.
            all.add(ifStillHome(System::gc));
            turns.run(all.toArray(Runnable[]::new));
        });
    }

    private Stream<Runnable> steps(GameScreens room) {
        Stream<Runnable> steps = Stream.of(
                () -> screen = room.understudy().orElse(null),
                () -> withScreen(built -> {
                    wings.getChildren().setAll(built);
                    wings.applyCss();
                }),
                () -> withScreen(built -> {
                    built.shown();
                    wings.layout();
                }));
        return Stream.concat(steps.map(this::ifStillHome), Stream.of(this::strike));
    }

    private Stream<Runnable> lobbySteps(GameScreens room) {
        Stream<Runnable> steps = Stream.of(
                room::lobbyScreen,
                () -> {
                    wings.getChildren().setAll(room.lobbyScreen());
                    wings.applyCss();
                },
                wings::layout);
        return Stream.concat(steps.map(this::ifStillHome), Stream.of(this::strike));
    }

    private Runnable ifStillHome(Runnable step) {
        return () -> {
            if (stillHome.getAsBoolean()) {
                step.run();
            }
        };
    }

    private void withScreen(Consumer<Screen> step) {
        Optional.ofNullable(screen).ifPresent(step);
    }

    private void strike() {
        withScreen(Screen::left);
        screen = null;
        wings.getChildren().clear();
    }
}
