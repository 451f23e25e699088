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
import parlour.games.rps.engine.OpponentKind;
import parlour.games.rps.engine.RpsSetup;
import parlour.ui.setup.GameContext;
import parlour.ui.setup.NamePickerViewModel;
import parlour.ui.setup.SeatViewModel;
import parlour.ui.setup.SetupModel;
import parlour.ui.setup.TargetViewModel;

/** A name, an opponent and a length. */
final class RpsSetupViewModel implements SetupModel {
    /** It has a habit to find, where Random would teach a newcomer that nothing can be learnt. */
    static final String FIRST_OPPONENT = OpponentKind.CREATURE.playerName();

    private final NamePickerViewModel players;
    private final TargetViewModel target;
    private final ObservableValue<Optional<OpponentKind>> kind;
    private final BooleanBinding valid;

    RpsSetupViewModel(GameContext context) {
        // These only name the choices: the match's own seed draws Creature's habit.
        players = NamePickerViewModel.against(
                context,
                Stream.of(OpponentKind.values()).map(each -> each.player(0)).toList());
        players.seat(Seat.TWO).choose(context.services().settings().get("rps.kind2", FIRST_OPPONENT));
        target = new TargetViewModel(TargetViewModel.Length.FIRST_TO, 5, context, "rps");
        kind = players.seat(Seat.TWO)
                .kindProperty()
                .map(name -> Stream.of(OpponentKind.values())
                        .filter(each -> each.playerName().equals(name))
                        .findFirst());
        valid = players.error().isEmpty().and(target.valid());
    }

    NamePickerViewModel players() {
        return players;
    }

    /** Empty for a second person. */
    ObservableValue<Optional<OpponentKind>> kind() {
        return kind;
    }

    void choose(Optional<OpponentKind> chosen) {
        players.seat(Seat.TWO).choose(chosen.map(OpponentKind::playerName).orElse(SeatViewModel.PERSON));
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
        return kind.getValue()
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
