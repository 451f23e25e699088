package parlour.bench.app;

import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javafx.application.Platform;
import parlour.storage.Folders;
import parlour.storage.folder.DataFolder;
import parlour.tour.SampleHistory;
import parlour.tour.Tour;
import parlour.tour.WindowDriver;

/** Goes through all the screens 200 times, and shows the live heap and the threads on the way. It needs no display. */
public final class TripsBenchmark {
    private static final int WARM_UP = 5;
    private static final int TRIPS = 200;

    private TripsBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        Path home = Folders.fresh(Path.of("target/bench-home"));
        SampleHistory.play(home, 2);
        Files.writeString(new DataFolder(home).settings(), "format=1\nwindow=0 0 900 600\n");
        WindowDriver.startHeadless();
        try (WindowDriver window = new WindowDriver(home)) {
            Tour tour = new Tour(window, (name, front) -> window.pause(17));
            for (int trip = 1 - WARM_UP; trip <= TRIPS; trip++) {
                tour.all();
                if (trip >= 0 && trip % (TRIPS / 4) == 0) {
                    report(window, trip);
                }
            }
        } finally {
            Platform.exit();
        }
    }

    private static void report(WindowDriver window, int trips) {
        for (int sweep = 0; sweep < 3; sweep++) {
            // JavaFX frees a collected canvas's pixels only when it next draws.
            window.go("settings");
            window.pause(500);
            window.go("home");
            window.pause(500);
            System.gc();
        }
        System.out.printf(
                Locale.ROOT,
                "after %3d trips: %5.1f MB live, %d threads%n",
                trips,
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1_048_576.0,
                ManagementFactory.getThreadMXBean().getThreadCount());
    }
}
