package parlour.games.pong.ui;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import parlour.core.MatchPlan;
import parlour.core.Seat;
import parlour.games.pong.PongRules;
import parlour.games.pong.bot.PongRival;
import parlour.games.pong.engine.Handicap;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongSetup;
import parlour.ui.Settings;
import parlour.ui.setup.CountViewModel;
import parlour.ui.setup.GameContext;
import parlour.ui.setup.NamePickerViewModel;
import parlour.ui.setup.SetupModel;
import parlour.ui.setup.TargetViewModel;

/** The mode and its options, the players and the length. Classic remembers a length of its own, as it is usually endless. */
final class PongSetupViewModel implements SetupModel {
    static final String USUAL_COMPUTER = Level.NORMAL.player().name();

    private final Settings settings;

    private final NamePickerViewModel players;
    private final ObjectProperty<Mode> mode;
    private final CountViewModel balls;
    private final NamePickerViewModel survivor;
    private final BooleanProperty freeBats;
    private final BooleanProperty powerUps;
    private final Map<Seat, CountViewModel> handicaps = new EnumMap<>(Seat.class);
    private final TargetViewModel target;
    private final TargetViewModel classicTarget;
    private final BooleanBinding valid;

    PongSetupViewModel(GameContext context) {
        settings = context.services().settings();

        players = NamePickerViewModel.eitherSeat(
                context,
                Stream.concat(
                                Stream.of(Level.values()).map(Level::player),
                                Stream.of(PongRival.values()).map(PongRival::player))
                        .toList());
        players.seat(Seat.TWO).choose(settings.get("pong.kind2", USUAL_COMPUTER));
        mode = new SimpleObjectProperty<>(settings.get("pong.mode", Mode.ARCADE));
        balls = new CountViewModel(PongSetup.BALLS, 1, context, "pong.balls");
        freeBats = new SimpleBooleanProperty(Boolean.parseBoolean(settings.get("pong.freeBats", "")));
        powerUps = new SimpleBooleanProperty(Boolean.parseBoolean(settings.get("pong.powerUps", "")));
        Seat.BOTH.forEach(seat ->
                handicaps.put(seat, new CountViewModel(Handicap.LEVELS, 0, context, "pong.handicap" + seat.number())));
        survivor = players.forMode("survival", List.of());
        target = new TargetViewModel(TargetViewModel.Length.FIRST_TO, PongSetup.USUAL_TARGET, context, "pong");
        classicTarget =
                new TargetViewModel(TargetViewModel.Length.ENDLESS, PongSetup.USUAL_TARGET, context, "pong.classic");
        BooleanBinding lengthValid = Bindings.when(mode.isEqualTo(Mode.CLASSIC))
                .then(classicTarget.valid())
                .otherwise(target.valid());
        valid = Bindings.when(mode.isEqualTo(Mode.SURVIVAL))
                .then(survivor.error().isEmpty())
                .otherwise(players.error().isEmpty().and(lengthValid));
    }

    NamePickerViewModel survivor() {
        return survivor;
    }

    /** Leaves Survival, if that was chosen. */
    NamePickerViewModel playersForTwoBats() {
        if (mode.get() == Mode.SURVIVAL) {
            mode.set(Mode.ARCADE);
        }
        return players;
    }

    BooleanProperty powerUpsProperty() {
        return powerUps;
    }

    CountViewModel handicap(Seat seat) {
        return Objects.requireNonNull(handicaps.get(seat));
    }

    NamePickerViewModel players() {
        return players;
    }

    ObjectProperty<Mode> modeProperty() {
        return mode;
    }

    StringProperty ballsProperty() {
        return balls.textProperty();
    }

    BooleanProperty freeBatsProperty() {
        return freeBats;
    }

    TargetViewModel target(Mode played) {
        return played == Mode.CLASSIC ? classicTarget : target;
    }

    List<Seat> people() {
        return Stream.of(Seat.values())
                .filter(seat -> mode.get() == Mode.SURVIVAL
                        ? seat == Seat.ONE
                        : players.seat(seat).isPerson())
                .toList();
    }

    boolean batsMoveSideways() {
        return mode.get() == Mode.TUNNEL || (mode.get() == Mode.ARCADE && freeBats.get());
    }

    @Override
    public ObservableValue<Boolean> valid() {
        return valid;
    }

    @Override
    public MatchPlan<?, ?, ?> plan(long seed) {
        Mode chosen = mode.get();
        if (chosen == Mode.SURVIVAL) {
            return new PongRules(chosen)
                    .plan(PongSetup.plain(chosen, PongSetup.SURVIVAL_GOAL), survivor.lineup(), seed);
        }
        PongSetup setup = PongSetup.plain(chosen, target(chosen).firstTo());
        if (chosen == Mode.ARCADE) {
            setup = setup.withArcadeOptions(balls.value(), freeBats.get(), powerUps.get());
        }
        if (chosen.takesHandicaps()) {
            setup = setup.withHandicaps(
                    handicap(Seat.ONE).value(), handicap(Seat.TWO).value());
        }
        return new PongRules(chosen).plan(setup, players.lineup(), seed);
    }

    @Override
    public void remember() {
        (mode.get() == Mode.SURVIVAL ? survivor : players).remember();
        handicaps.values().forEach(CountViewModel::remember);
        settings.put("pong.powerUps", Boolean.toString(powerUps.get()));
        settings.put("pong.mode", mode.get().name());
        settings.put("pong.freeBats", Boolean.toString(freeBats.get()));
        balls.remember();
        target(mode.get()).remember();
    }
}
