package parlour.games.rps.ui;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import parlour.core.Seat;
import parlour.games.rps.engine.Rival;
import parlour.games.rps.engine.RpsSetup;
import parlour.ui.setup.NamePickerViewModel;
import parlour.ui.setup.SeatViewModel;
import parlour.ui.setup.SetupModel;
import parlour.ui.setup.TargetViewModel;
import parlour.ui.setup.Venue;

/** A name, an opponent and a length. */
final class RpsSetupViewModel implements SetupModel<RpsSetup> {
    private final NamePickerViewModel players;
    private final TargetViewModel target;
    private final ObservableValue<Rival> rival;
    private final BooleanBinding valid;

    RpsSetupViewModel(Venue venue) {
        List<String> rivals =
                Stream.of(Rival.values()).map(each -> each.player().name()).toList();
        players = new NamePickerViewModel(venue, List.of(SeatViewModel.PERSON), rivals);
        target = new TargetViewModel(TargetViewModel.Length.FIRST_TO, 5, venue, "rps");
        rival = players.seat(Seat.TWO)
                .kindProperty()
                .map(name -> Stream.of(Rival.values())
                        .filter(each -> each.player().name().equals(name))
                        .findFirst()
                        .orElseThrow());
        valid = players.error().isEmpty().and(target.valid());
    }

    NamePickerViewModel players() {
        return players;
    }

    ObservableValue<Rival> rival() {
        return rival;
    }

    void choose(Rival chosen) {
        players.seat(Seat.TWO).choose(chosen.player().name());
    }

    TargetViewModel target() {
        return target;
    }

    @Override
    public ObservableValue<Boolean> valid() {
        return valid;
    }

    @Override
    public RpsSetup setup(long seed) {
        return RpsSetup.of(players.lineup().one().name(), rival.getValue(), target.firstTo(), seed);
    }

    @Override
    public void remember() {
        players.remember();
        target.remember();
    }
}
