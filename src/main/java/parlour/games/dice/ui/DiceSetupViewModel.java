package parlour.games.dice.ui;

import java.util.List;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import parlour.games.dice.engine.DiceSetup;
import parlour.ui.setup.CountViewModel;
import parlour.ui.setup.NamePickerViewModel;
import parlour.ui.setup.SeatViewModel;
import parlour.ui.setup.SetupModel;
import parlour.ui.setup.Venue;

/** Two names and a number of rounds. */
final class DiceSetupViewModel implements SetupModel<DiceSetup> {
    private final NamePickerViewModel players;
    private final CountViewModel rounds;
    private final BooleanBinding valid;

    DiceSetupViewModel(Venue venue) {
        players = new NamePickerViewModel(venue, List.of(SeatViewModel.PERSON), List.of(SeatViewModel.PERSON));
        rounds = new CountViewModel(
                DiceSetup.ROUNDS, DiceSetup.USUAL_ROUNDS, venue.services().settings(), "dice.rounds");
        valid = players.error().isEmpty().and(rounds.error().isEmpty());
    }

    NamePickerViewModel players() {
        return players;
    }

    CountViewModel rounds() {
        return rounds;
    }

    @Override
    public ObservableValue<Boolean> valid() {
        return valid;
    }

    @Override
    public DiceSetup setup(long seed) {
        return new DiceSetup(players.lineup(), rounds.value());
    }

    @Override
    public void remember() {
        players.remember();
        rounds.remember();
    }
}
