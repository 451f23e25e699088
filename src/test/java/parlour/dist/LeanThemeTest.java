package parlour.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LeanThemeTest {
    @Test
    void onlyTheUnusedSelectorsGo() {
        String sheet = "/* .a { } */.tab-pane > .label,.label{a: $1;}.tab-pane{b: 2;}";
        assertThat(LeanTheme.without(Pattern.compile("\\.tab-pane"), sheet)).isEqualTo(".label{a: $1;}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "import javafx.scene.control.TabPane;",
                "<?import javafx.scene.control.TabPane?>",
                "<VBox styleClass=\"panel, tab-pane\">",
                "getStyleClass().addAll(\"panel\", \"tab-pane\");"
            })
    void aControlThatParlourTakesUpKeepsItsRules(String source) {
        assertThat(LeanTheme.mentioned("tab-pane", source)).isTrue();
        assertThat(LeanTheme.mentioned("tool-bar", source)).isFalse();
    }
}
