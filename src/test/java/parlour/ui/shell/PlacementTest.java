package parlour.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlacementTest {
    private static final Rectangle2D LAPTOP = new Rectangle2D(0, 24, 1_440, 876);
    private static final Rectangle2D MONITOR = new Rectangle2D(-1_920, 0, 1_920, 1_080);
    private static final Placement ON_THE_MONITOR = new Placement(-1_800, 40, 1_600, 1_000, true);

    @Test
    void aWindowStaysWhereItWas() {
        assertThat(Placement.read(ON_THE_MONITOR.text())).contains(ON_THE_MONITOR);
        assertThat(ON_THE_MONITOR.within(List.of(LAPTOP, MONITOR))).isEqualTo(ON_THE_MONITOR);
    }

    @Test
    void itComesBackAndShrinksWhenItsMonitorHasGone() {
        assertThat(ON_THE_MONITOR.within(List.of(LAPTOP))).isEqualTo(new Placement(0, 24, 1_440, 876, true));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1 2 3", "0 0 -900 600", "0 0 99999999999 600", "NaN 0 900 600"})
    void anythingElseIsNoPlacement(String text) {
        assertThat(Placement.read(text)).isEmpty();
    }

    @Test
    void textGrowsOnlyAsFarAsTheWindowHasRoom() {
        assertThat(Zoom.fitting(1.5, 1_920, 1_080)).isEqualTo(1.5);
        assertThat(Zoom.fitting(1.5, 1_280, 720)).isEqualTo(1.2);
        assertThat(Zoom.fitting(1.5, 910, 450)).isEqualTo(0.75);
    }
}
