package parlour.games.rps.ui;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Seat;
import parlour.games.rps.RpsRules;
import parlour.games.rps.TwoPlayerRules;
import parlour.games.rps.engine.Rival;
import parlour.games.rps.engine.RpsSetup;
import parlour.ui.setup.GameContext;
import parlour.ui.setup.NamePickerViewModel;
import parlour.ui.setup.SeatViewModel;
import parlour.ui.setup.SetupModel;
import parlour.ui.setup.TargetViewModel;

/** A name, an opponent and a length. */
final class RpsSetupViewModel implements SetupModel {
    /** It has a habit to find, where Random would teach a newcomer that nothing can be learnt. */
    static final String FIRST_RIVAL = Rival.CREATURE.playerName();

    private final NamePickerViewModel players;
    private final TargetViewModel target;
    private final ObservableValue<Optional<Rival>> rival;
    private final BooleanBinding valid;

    RpsSetupViewModel(GameContext context) {
        // These only name the choices: the match's own seed draws Creature's habit.
        players = NamePickerViewModel.against(
                context, Stream.of(Rival.values()).map(each -> each.player(0)).toList());
        players.seat(Seat.TWO).choose(context.services().settings().get("rps.kind2", FIRST_RIVAL));
        target = new TargetViewModel(TargetViewModel.Length.FIRST_TO, 5, context, "rps");
        rival = players.seat(Seat.TWO)
                .kindProperty()
                .map(name -> Stream.of(Rival.values())
                        .filter(each -> each.playerName().equals(name))
                        .findFirst());
        valid = players.error().isEmpty().and(target.valid());
    }

    NamePickerViewModel players() {
        return players;
    }

    /** Empty for a second person. */
    ObservableValue<Optional<Rival>> rival() {
        return rival;
    }

    void choose(Optional<Rival> chosen) {
        players.seat(Seat.TWO).choose(chosen.map(Rival::playerName).orElse(SeatViewModel.PERSON));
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
        RpsSetup setup = new RpsSetup(target.firstTo());
        Lineup lineup = players.lineup();
        return rival.getValue()
                .<MatchPlan<?, ?, ?>>map(
                        chosen -> new RpsRules().plan(setup, lineup.with(Seat.TWO, chosen.player(seed)), seed))
                .orElseGet(() -> new TwoPlayerRules().plan(setup, lineup, seed));
    }

    @Override
    public void remember() {
        players.remember();
        target.remember();
    }
}
