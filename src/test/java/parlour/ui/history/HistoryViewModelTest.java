package parlour.ui.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import parlour.history.PlayedRound;
import parlour.history.RoundFilter;
import parlour.history.RoundQuery;
import parlour.history.SortKey;
import parlour.ui.WithServices;

class HistoryViewModelTest extends WithServices {
    private HistoryViewModel model;

    @BeforeEach
    void open() {
        model = new HistoryViewModel(services());
        model.refresh();
    }

    @Test
    void anEmptyTableSaysHowToFillIt() {
        assertThat(model.whenEmptyProperty().get()).contains("Play any game");
    }

    @Test
    void newRoundsArriveOnTopAndKeepTheFilter() {
        stored.dice("Ana", "Ben", 3, 3, 1);
        model.gameProperty().set("rps");
        stored.rps("Cleo", 2, 1);
        stored.dice("Ana", "Ben", 3, 3, 1);
        model.refresh();

        assertThat(rows())
                .extracting(PlayedRound::game, played -> played.round().number())
                .containsExactly(tuple("rps", 2), tuple("rps", 1));
        assertThat(model.countProperty().get()).isEqualTo("2 rounds");
        assertThat(model.addedAbove()).isEqualTo(2);
    }

    @Test
    void nothingIsReplacedWhileNothingChanges() {
        RoundPages before = model.rowsProperty().get();
        model.refresh();
        assertThat(model.rowsProperty().get() == before).isTrue();
    }

    @Test
    void oneMatchCanBeShownAndLeft() {
        String id = stored.dice("Ana", "Ben", 3, 3, 1);
        stored.dice("Cleo", "Dev", 4, 4, 1);
        model.showMatch("dice", id);
        assertThat(rows()).extracting(PlayedRound::player1).containsExactly("Ana", "Ana", "Ana");

        model.showEverything();
        assertThat(rows()).hasSize(7);
    }

    @Test
    void anyRowIsRightWhetherReachedByScrollingEitherWayOrByJumping() {
        stored.dice("Ana", "Ben", 1_750, 1_750, 1);
        model.sortBy(SortKey.SCORE, false);
        List<PlayedRound> expected = stored.history.first(new RoundQuery(RoundFilter.ALL, SortKey.SCORE, false), 2_000);
        RoundPages pages = model.rowsProperty().get();

        for (int index : List.of(1_749, 1_699, 1_599, 420, 399, 500, 1_200, 0, 100)) {
            assertThat(pages.get(index).roundProperty().get())
                    .as("row %d", index)
                    .isEqualTo(expected.get(index));
        }
        assertThat(rows()).isEqualTo(expected);
    }

    @Test
    void onlyAFewPagesAreHeld() {
        stored.dice("Ana", "Ben", 1_750, 1_750, 1);
        model.refresh();
        RoundPages pages = model.rowsProperty().get();
        RoundPages.Slot top = pages.get(0);
        assertThat(pages.indexOf(top)).isZero();

        rows();
        assertThat(pages.indexOf(top)).isEqualTo(-1);
    }

    private List<PlayedRound> rows() {
        return model.rowsProperty().get().stream()
                .map(slot -> slot.roundProperty().get())
                .toList();
    }
}
