package parlour.tour;

import java.nio.file.Path;
import javafx.application.Platform;

/** Takes the tour on the data folder given, printing each stop. Anything else that it prints is a fault. */
public final class DryRun {
    private DryRun() {}

    public static void main(String[] arguments) {
        Path home = Path.of(arguments[0]);
        SampleHistory.play(home, 2);
        WindowDriver.startHeadless();
        try (WindowDriver window = new WindowDriver(home)) {

            Tour tour = new Tour(window, (name, front) -> {
                window.act(() -> front.getScene().snapshot(null));
                System.out.println(name);
            });
            tour.all();
            System.out.println("module " + DryRun.class.getModule().getName());
        } finally {
            Platform.exit();
        }
    }
}
