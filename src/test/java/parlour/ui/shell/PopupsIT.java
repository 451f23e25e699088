package parlour.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import parlour.tour.WindowDriver;

class PopupsIT {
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

    @Test
    void spaceOpensAList() throws Exception {
        FxToolkit.registerPrimaryStage();
        try (WindowDriver window = new WindowDriver(home)) {
            window.go("pong");
            ComboBox<?> list = (ComboBox<?>) window.find(".combo-box");
            window.act(() -> {
                list.setEditable(false);
                list.requestFocus();
            });
            window.key(KeyCode.SPACE);
            assertThat(window.ask(list::isShowing)).isTrue();
        }
    }

    private static double menuWidth(WindowDriver window) {
        window.act(() -> {
            window.scene().getWindow().setWidth(1_280);
            window.scene().getWindow().setHeight(720);
        });
        window.until(() -> window.scene().getWidth() > 1_200);
        return window.ask(() -> {
            MenuItem item = new MenuItem("Export these rounds");
            ContextMenu menu = new ContextMenu(item);
            menu.show(window.scene().getRoot(), 10, 10);
            Node shown = menu.getSkin().getNode();
            double width = shown.localToScene(shown.getLayoutBounds()).getWidth();
            menu.hide();
            return width;
        });
    }
}
