package parlour.ui.shell;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Subscription;
import parlour.ui.Scheduler;
import parlour.ui.settings.SettingsViewModel;

/** Remembers the window's size and place, and keeps it on a screen and large enough for the text size. */
final class WindowPlace {
    static final int USUAL_WIDTH = 1_280;
    static final int USUAL_HEIGHT = 720;

    /** Less than what a laptop of 1366 by 768 has at 150%, beside its task bar. */
    private static final int LEAST_WIDTH = 640;

    private static final int LEAST_HEIGHT = 420;

    private final Stage stage;
    private final SettingsViewModel settings;

    /** A drag is a stream of changes, and maximising reports its new size before it says what it is. */
    private static final int SETTLING_MILLIS = 500;

    private Subscription settling = Subscription.EMPTY;

    private final InvalidationListener screensChanged = screens -> move(present());

    WindowPlace(Stage stage, SettingsViewModel settings, Scheduler scheduler) {
        this.stage = stage;
        this.settings = settings;
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Placement usual = new Placement(
                (int) (screen.getMinX() + (screen.getWidth() - USUAL_WIDTH) / 2),
                (int) (screen.getMinY() + (screen.getHeight() - USUAL_HEIGHT) / 3),
                USUAL_WIDTH,
                USUAL_HEIGHT,
                false);
        Placement opening = stored().orElse(usual).atLeast(LEAST_WIDTH, LEAST_HEIGHT);
        move(opening);
        stage.setMaximized(opening.maximised());
        stage.setMinWidth(LEAST_WIDTH);
        stage.setMinHeight(LEAST_HEIGHT);

        Stream.of(stage.xProperty(), stage.yProperty(), stage.widthProperty(), stage.heightProperty())
                .forEach(measure -> measure.subscribe((before, now) -> {
                    settling.unsubscribe();
                    settling = scheduler.after(SETTLING_MILLIS, this::remember);
                }));
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            settling.unsubscribe();
            remember();
        });
        settings.textSizeProperty().subscribe((before, size) -> makeRoom(size.factor()));
        Screen.getScreens().addListener(new WeakInvalidationListener(screensChanged));
    }

    private Optional<Placement> stored() {
        return Placement.read(settings.windowPlace());
    }

    private Placement present() {
        return new Placement(
                (int) stage.getX(), (int) stage.getY(), (int) stage.getWidth(), (int) stage.getHeight(), false);
    }

    private void remember() {
        if (stage.isShowing() && !stage.isFullScreen() && !stage.isIconified()) {
            Placement usual = stage.isMaximized() ? stored().orElse(present()) : present();
            settings.rememberWindowPlace(usual.maximised(stage.isMaximized()).text());
        }
    }

    private void makeRoom(double factor) {
        if (stage.isShowing() && !stage.isMaximized() && !stage.isFullScreen()) {
            move(present()
                    .atLeast(Zoom.LEAST_WIDTH * factor + frameWidth(), Zoom.LEAST_HEIGHT * factor + frameHeight()));
        }
    }

    private double frameWidth() {
        return Math.max(0, stage.getWidth() - stage.getScene().getWidth());
    }

    private double frameHeight() {
        return Math.max(0, stage.getHeight() - stage.getScene().getHeight());
    }

    private void move(Placement wanted) {
        Placement place = wanted.within(Stream.concat(Stream.of(Screen.getPrimary()), Screen.getScreens().stream())
                .map(Screen::getVisualBounds)
                .toList());
        stage.setX(place.x());
        stage.setY(place.y());
        stage.setWidth(place.width());
        stage.setHeight(place.height());
    }
}
