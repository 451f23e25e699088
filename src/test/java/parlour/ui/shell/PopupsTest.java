package parlour.ui.shell;
import org.assertj.core.data.Offset;
import static org.assertj.core.api.Assertions.assertThat;
import javafx.scene.control.MenuItem;
import java.nio.file.Path;
import javafx.scene.control.ContextMenu;
import org.testfx.api.FxToolkit;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import javafx.stage.Window;
import parlour.tour.WindowDriver;
class PopupsTest {
    @TempDir
    Path home;

    @Test
    void aMenuGrowsWithTheTextSize() throws Exception {
        FxToolkit.registerPrimaryStage();
        try (WindowDriver window = new WindowDriver(home)) {
            window.act(Popups::watch);
            double usual = menuWidth(window);
            window.go("settings");
            window.choose("115%");
            assertThat(menuWidth(window) / usual).isCloseTo(1.15, Offset.offset(0.02));
        }
    }

    private static double menuWidth(WindowDriver window) {
        window.act(() -> {
            window.scene().getWindow().setWidth(1_280);
            window.scene().getWindow().setHeight(720);
        });
        window.until(() -> window.shell().getWidth() > 1_200);
        return window.ask(() -> {
            MenuItem item = new MenuItem("Export these rounds");
            ContextMenu menu = new ContextMenu(item);
            menu.show(window.shell(), 10, 10);
            Node shown = menu.getSkin().getNode();
            double width = shown.localToScene(shown.getLayoutBounds()).getWidth();
            menu.hide();
            return width;
        });
    }
}
