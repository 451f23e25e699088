package parlour.games.rps.ui;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import parlour.core.Lineup;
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
    private final BooleanBinding valid;

    RpsSetupViewModel(Venue venue) {
        List<String> rivals =
                Stream.of(Rival.values()).map(rival -> rival.player().name()).toList();
        players = new NamePickerViewModel(venue, List.of(SeatViewModel.PERSON), rivals);
        target = new TargetViewModel(
                TargetViewModel.Length.FIRST_TO, 5, venue.services().settings(), "rps");
        valid = players.error().isEmpty().and(target.valid());
    }

    NamePickerViewModel players() {
        return players;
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
        Lineup lineup = players.lineup();
        Rival chosen = Stream.of(Rival.values())
                .filter(rival -> rival.player().equals(lineup.two()))
                .findFirst()
                .orElseThrow();
        return new RpsSetup(lineup.one().name(), chosen, target.firstTo());
    }

    @Override
    public void remember() {
        players.remember();
        target.remember();
    }
}
