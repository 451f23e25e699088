package parlour.dist;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javafx.application.Platform;
import parlour.core.Lineup;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongSetup;
import parlour.match.Plans;
import parlour.storage.Folders;
import parlour.storage.folder.DataFolder;
import parlour.tour.SampleHistory;
import parlour.tour.Tour;
import parlour.tour.WindowDriver;
import parlour.ui.controls.Png;

/**
 * {@code mvn -Pscreenshots test}: photographs the real app. The docs' pictures go to {@code docs/images}, and every stop
 * of the tour at two sizes in both themes to {@code target/screenshots}.
 */
public final class Screenshots {
    private static final Path DOCS = Path.of("docs/images");
    private static final Path ALL = Path.of("target/screenshots");
    private static final Path HOMES = Path.of("target/screenshots-homes");
    private static final int[][] SIZES = {{900, 600}, {1_920, 1_080}};
    private static final Set<String> IN_THE_DOCS = Set.of(
            "home",
            "night-board",
            "night-podium",
            "rivals",
            "daily",
            "history",
            "history-statistics",
            "dice",
            "push-your-luck",
            "scissor-stone-cloth",
            "texty",
            "texty-report",
            "editor-monsters",
            "editor-sprites",
            "editor-riddles");

    private Screenshots() {}

    public static void main(String[] arguments) throws Exception {
        WindowDriver.startHeadless();
        try {
            Folders.fresh(ALL);
            Folders.fresh(HOMES);
            visit(1_280, 720, window -> {
                new Tour(window, (name, front) -> {
                            if (IN_THE_DOCS.contains(name)) {
                                shoot(window, DOCS.resolve(name + ".png"));
                            }
                        })
                        .all();
                pong(window, Mode.ARCADE, "pong.png");
                pong(window, Mode.TUNNEL, "pong-3d.png");
            });
            for (int[] size : SIZES) {
                for (String theme : List.of("Dark", "Light")) {
                    visit(size[0], size[1], window -> {
                        Tour tour = new Tour(
                                window,
                                (name, front) ->
                                        shoot(window, ALL.resolve(size[0] + "-" + theme + "-" + name + ".png")));
                        tour.theme(theme);
                        tour.all();
                    });
                }
            }
        } finally {
            Platform.exit();
        }
    }

    private static void visit(int width, int height, Consumer<WindowDriver> visit) throws IOException {
        Path home = Files.createTempDirectory(HOMES, "");
        SampleHistory.play(home, 14);
        Files.writeString(
                new DataFolder(home).settings(),
                "format=1\ntheme=DARK\nperson=Ana\nplayer1=Ana\nplayer2=Ben\nwindow=0 0 " + width + " " + height);
        try (WindowDriver window = new WindowDriver(home)) {

            visit.accept(window);
        }
    }

    /** Some seconds into a rally between two computers. */
    private static void pong(WindowDriver window, Mode mode, String file) {
        var plan = Plans.pong(Lineup.of(Level.HARD.player(), Level.EXPERT.player()), mode, PongSetup.USUAL_TARGET, 1);
        var match = window.ask(() -> window.wiring().freePlay().start(plan));
        window.until(() -> match.standing().steps() > 7L * Field.TICKS_PER_SECOND);
        shoot(window, DOCS.resolve(file));
    }

    private static void shoot(WindowDriver window, Path file) {
        // Long enough for any animation to end and any figure to arrive.
        window.pause(800);
        try {
            Files.write(file, Png.of(window.ask(() -> window.front().snapshot(null))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
