package parlour.games.dice.ui;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import parlour.core.BadInput;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Seat;
import parlour.games.dice.DiceMode;
import parlour.games.dice.DicePresets;
import parlour.games.dice.DiceRules;
import parlour.games.dice.PushRules;
import parlour.games.dice.bot.Temper;
import parlour.games.dice.engine.DiceSetup;
import parlour.presets.Rival;
import parlour.ui.Settings;
import parlour.ui.setup.CountViewModel;
import parlour.ui.setup.GameContext;
import parlour.ui.setup.NamePickerViewModel;
import parlour.ui.setup.SetupModel;

/** The mode, its two players and their record, and Classic's number of rounds. */
final class DiceSetupViewModel implements SetupModel {
    private final Settings settings;
    private final ObjectProperty<DiceMode> mode;
    private final NamePickerViewModel classicPlayers;
    private final NamePickerViewModel pushPlayers;
    private final CountViewModel rounds;
    private final RecordViewModel record;
    private final BooleanBinding valid;

    DiceSetupViewModel(GameContext context) {
        settings = context.services().settings();
        mode = new SimpleObjectProperty<>(settings.get("dice.mode", DiceMode.PUSH));
        classicPlayers = NamePickerViewModel.eitherSeat(context, List.of(DiceRules.COMPUTER));
        pushPlayers = classicPlayers.forMode(
                "push",
                Stream.concat(
                                Stream.of(Temper.values()).map(Temper::player),
                                new DicePresets().rivals().stream().map(Rival::player))
                        .toList());
        record = new RecordViewModel(context);
        mode.subscribe((before, now) -> lookUpRecord());
        for (Seat seat : Seat.values()) {
            classicPlayers.seat(seat).nameProperty().subscribe((before, now) -> lookUpRecord());
            classicPlayers.seat(seat).kindProperty().subscribe((before, now) -> lookUpRecord());
            pushPlayers.seat(seat).kindProperty().subscribe((before, now) -> lookUpRecord());
        }
        rounds = new CountViewModel(DiceSetup.ROUNDS, DiceSetup.USUAL_ROUNDS, context, "dice.rounds");
        valid = Bindings.when(mode.isEqualTo(DiceMode.PUSH))
                .then(pushPlayers.error().isEmpty())
                .otherwise(classicPlayers.error().isEmpty().and(rounds.error().isEmpty()));
    }

    ObjectProperty<DiceMode> modeProperty() {
        return mode;
    }

    /** Those of the chosen mode. */
    NamePickerViewModel players() {
        return players(mode.get());
    }

    NamePickerViewModel players(DiceMode played) {
        return played == DiceMode.PUSH ? pushPlayers : classicPlayers;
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
            chosen = players().lineup();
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
        return mode.get() == DiceMode.PUSH
                ? PushRules.plan(players().lineup(), seed)
                : new DiceRules().plan(new DiceSetup(rounds.value()), players().lineup(), seed);
    }

    @Override
    public void remember() {
        settings.put("dice.mode", mode.get().name());
        players().remember();
        rounds.remember();
    }
}
