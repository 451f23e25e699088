package parlour.games.pong.ui;

import java.util.List;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import parlour.games.pong.engine.PongSetup;
import parlour.ui.setup.NamePickerViewModel;
import parlour.ui.setup.SeatViewModel;
import parlour.ui.setup.SetupModel;
import parlour.ui.setup.Venue;

/** Who holds each bat. */
final class PongSetupViewModel implements SetupModel<PongSetup> {
    private final NamePickerViewModel players;
    private final BooleanBinding valid;

    PongSetupViewModel(Venue venue) {
        players = new NamePickerViewModel(venue, List.of(SeatViewModel.PERSON), List.of(SeatViewModel.PERSON));
        valid = players.error().isEmpty();
    }

    NamePickerViewModel players() {
        return players;
    }

    @Override
    public ObservableValue<Boolean> valid() {
        return valid;
    }

    @Override
    public PongSetup setup(long seed) {
        return new PongSetup(players.lineup());
    }

    @Override
    public void remember() {
        players.remember();
    }
}
