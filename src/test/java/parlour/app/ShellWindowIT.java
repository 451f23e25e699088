package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;

class ShellWindowIT extends WithWindow {
    @Test
    void theFirstNoticeShowsAndLeavesTheScreenBelowItInReach() {
        driver().act(() -> wiring().services().notices().post("Tea is ready."));
        untilTheNoticeIsDown("Tea is ready\\.");

        robot.clickOn(driver().find("#place-settings"));
        see("150%");

        robot.clickOn(driver().find(".notification-bar .button-bar .button"));
        until(() -> wiring().services().notices().currentProperty().get().isEmpty());
    }

    @Test
    void aNoticeFromBeforeTheWindowOpenedShows() throws Exception {
        closeWindow();
        Files.deleteIfExists(stored.folder.settings());
        Files.createDirectories(stored.folder.settings());

        openWindow();

        untilTheNoticeIsDown("(?s).*settings.*");
    }

    @Test
    void largerTextScrollsTheWindowAndKeepsTheFocus() {
        driver().go("settings");
        Node largest = see("150%");
        driver().act(largest::requestFocus);

        driver().key(KeyCode.SPACE);

        ScrollPane window = (ScrollPane) driver().find(".shell > .scroll-pane");
        until(() -> window.getContent().getLayoutBounds().getHeight()
                > window.getViewportBounds().getHeight());
        assertThat(onFx(() -> stage.getScene().getFocusOwner())).isSameAs(largest);
    }

    @Test
    void homeStartsWithTheFocusOnPongAtAnyTextSize() throws Exception {
        assertThat(focused()).isEqualTo("Pong: 1 player");

        driver().go("settings");
        driver().choose("150%");
        restart();

        assertThat(focused()).isEqualTo("Pong: 1 player");
    }

    private void untilTheNoticeIsDown(String pattern) {
        Node words = see(pattern);
        Region bar = (Region) driver().find(".notification-bar");
        until(() -> bar.getHeight() > 20 && words.localToScene(0, 0).getY() > 0);
    }

    private String focused() {
        return onFx(() -> stage.getScene().getFocusOwner().getAccessibleText());
    }
}
