package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import parlour.games.texty.pack.Artwork;
import parlour.games.texty.pack.PackStore;
import parlour.games.texty.picture.Colours;
import parlour.games.texty.ui.cells.CellCanvas;

class EditorWindowIT extends WithWindow {
    @Test
    void aMonsterIsMadePaintedSavedReopenedAndMet() {
        robot.clickOn("#place-texty").clickOn("#edit");
        click("Start empty");
        click("Add monster");
        robot.write("goose", 0).type(KeyCode.TAB).write("x", 0);
        see("Monsters › goose: HP must be .*");
        robot.type(KeyCode.ESCAPE);

        click("Paint");
        robot.type(KeyCode.F, KeyCode.SPACE, KeyCode.D, KeyCode.C).clickOn("#sprite-canvas");
        robot.type(KeyCode.N).push(KeyCode.SHORTCUT, KeyCode.Z);

        onFx(() -> {
            stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
            return true;
        });
        see("Save the changes to My dungeon\\?");
        assertThat(stage.isShowing()).isTrue();
        driver().key(KeyCode.ESCAPE, KeyCode.ESCAPE);
        driver().choose("Save");
        see("Name your pack");
        driver().fill("#answer", "../Farm");
        see("A name cannot hold.*");
        driver().fill("#answer", "Farm");
        driver().key(KeyCode.ENTER);

        click("Editor");
        click("Farm");
        see("goose");
        robot.type(KeyCode.F6);
        until(() -> stage.getScene().lookup("#cells") != null);
        Node cells = robot.lookup("#cells").query();
        assertThat(onFx(cells::getAccessibleText)).contains("The goose bars the way (HP 12");
        assertThat(colourAt(cells, 0.36, 0.45)).isIn(CellCanvas.colour(Colours.GREEN), CellCanvas.colour(Colours.CYAN));

        robot.type(KeyCode.F1);
        see("Every monster has a trait.*");
        see("Complete a command");

        Artwork goose = PackStore.open(home.resolve("texty/packs/Farm"))
                .draft()
                .sprites()
                .get("goose");
        assertThat(goose.frames()).hasSize(1);
        assertThat(goose.frames().get(0).cells().stream().flatMap(cell -> Stream.of(cell.upper(), cell.lower())))
                .containsOnly('a', 'b')
                .containsOnlyOnce('b');
    }

    private javafx.scene.paint.Color colourAt(Node node, double across, double down) {
        return onFx(() -> {
            WritableImage picture = node.snapshot(null, null);
            return picture.getPixelReader()
                    .getColor((int) (picture.getWidth() * across), (int) (picture.getHeight() * down));
        });
    }
}
