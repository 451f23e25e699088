package parlour.ui.history.table;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.text.FontWeight;
import org.junit.jupiter.api.Test;

class RulerTest {
    private final Ruler ruler = new Ruler(FontWeight.NORMAL, 14);

    @Test
    void textThatFitsIsLeftWhole() {
        assertThat(ruler.cut("Ana and Ben", ruler.width("Ana and Ben"))).isEqualTo("Ana and Ben");
    }

    @Test
    void aCutFitsItsRoomAndSplitsNoCharacter() {
        String text = "e\u0301😀".repeat(10);
        for (double room = ruler.width("…"); room < ruler.exactWidth(text); room++) {
            String cut = ruler.cut(text, room);
            assertThat(ruler.exactWidth(cut)).isLessThanOrEqualTo(room);
            assertThat(cut).matches("(e\u0301😀)*(e\u0301)?…");
        }
    }
}
