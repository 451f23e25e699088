package parlour.app;

import java.util.List;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Parent;
import javafx.scene.text.Text;
import javafx.stage.Window;
import parlour.storage.folder.DataFolder;

/** The real window, with a bug planted in it. Once a dialog is up, it prints every text that is showing, and closes. */
public final class FaultyWindow extends AnimationTimer {
    public static void main(String[] arguments) {
        WindowLauncher.open(
                DataFolder.locate(null),
                window -> Platform.runLater(() -> {
                    new FaultyWindow().start();
                    throw new IllegalStateException("a planted bug");
                }));
    }

    @Override
    public void handle(long now) {
        List<Window> windows = List.copyOf(Window.getWindows());
        if (windows.size() == 2) {
            stop();
            windows.forEach(window -> print(window.getScene().getRoot()));
            Platform.runLater(windows.get(0)::hide);
        }
    }

    private static void print(Parent root) {
        root.applyCss();
        root.lookupAll("*").stream()
                .filter(Text.class::isInstance)
                .forEach(text -> System.out.println(((Text) text).getText()));
    }
}
