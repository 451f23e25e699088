package parlour.games.dice.ui;

import java.util.List;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import parlour.core.BadInput;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Seat;
import parlour.games.dice.DiceRules;
import parlour.games.dice.engine.DiceSetup;
import parlour.ui.setup.CountViewModel;
import parlour.ui.setup.GameContext;
import parlour.ui.setup.NamePickerViewModel;
import parlour.ui.setup.SetupModel;

/** Two players, either of whom can be the computer, their record, and a number of rounds. */
final class DiceSetupViewModel implements SetupModel {
    private final NamePickerViewModel players;
    private final CountViewModel rounds;
    private final RecordViewModel record;
    private final BooleanBinding valid;

    DiceSetupViewModel(GameContext context) {
        players = NamePickerViewModel.eitherSeat(context, List.of(DiceRules.COMPUTER));
        record = new RecordViewModel(context);
        for (Seat seat : Seat.values()) {
            players.seat(seat).nameProperty().subscribe((before, now) -> lookUpRecord());
            players.seat(seat).kindProperty().subscribe((before, now) -> lookUpRecord());
        }
        rounds = new CountViewModel(DiceSetup.ROUNDS, DiceSetup.USUAL_ROUNDS, context, "dice.rounds");
        valid = players.error().isEmpty().and(rounds.error().isEmpty());
    }

    NamePickerViewModel players() {
        return players;
    }

    CountViewModel rounds() {
        return rounds;
    }

    RecordViewModel record() {
        return record;
    }

    void lookUpRecord() {
        Lineup chosen;
        try {
            chosen = players.lineup();
        } catch (BadInput halfTyped) {
            record.forget();
            return;
        }
        record.lookUp(chosen);
    }

    @Override
    public ObservableValue<Boolean> valid() {
        return valid;
    }

    @Override
    public MatchPlan<?, ?, ?> plan(long seed) {
        return new DiceRules().plan(new DiceSetup(rounds.value()), players.lineup(), seed);
    }

    @Override
    public void remember() {
        players.remember();
        rounds.remember();
    }
}
