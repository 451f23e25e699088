package parlour.games.rps.ui;

import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Seat;
import parlour.games.rps.RpsRules;
import parlour.games.rps.engine.Rival;
import parlour.games.rps.engine.RpsSetup;
import parlour.ui.setup.GameContext;
import parlour.ui.setup.NamePickerViewModel;
import parlour.ui.setup.SetupModel;
import parlour.ui.setup.TargetViewModel;

/** A name, an opponent and a length. */
final class RpsSetupViewModel implements SetupModel {
    private final NamePickerViewModel players;
    private final TargetViewModel target;
    private final ObservableValue<Rival> rival;
    private final BooleanBinding valid;

    RpsSetupViewModel(GameContext context) {
        // These only name the choices: the match's own seed draws Creature's habit.
        players = NamePickerViewModel.against(
                context, Stream.of(Rival.values()).map(each -> each.player(0)).toList());
        target = new TargetViewModel(TargetViewModel.Length.FIRST_TO, 5, context, "rps");
        rival = players.seat(Seat.TWO)
                .kindProperty()
                .map(name -> Stream.of(Rival.values())
                        .filter(each -> each.playerName().equals(name))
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
        players.seat(Seat.TWO).choose(chosen.playerName());
    }

    TargetViewModel target() {
        return target;
    }

    @Override
    public ObservableValue<Boolean> valid() {
        return valid;
    }

    @Override
    public MatchPlan<?, ?, ?> plan(long seed) {
        Lineup lineup =
                Lineup.of(players.lineup().in(Seat.ONE), rival.getValue().player(seed));
        return new RpsRules().plan(new RpsSetup(target.firstTo()), lineup, seed);
    }

    @Override
    public void remember() {
        players.remember();
        target.remember();
    }
}
