package parlour.games.pong;

import java.util.List;
import java.util.stream.Stream;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.games.pong.bot.DailyOpponent;
import parlour.games.pong.bot.PongRival;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongSetup;
import parlour.presets.NightMode;
import parlour.presets.Presets;
import parlour.presets.Rival;
import parlour.presets.Strength;
import parlour.presets.Twist;
import parlour.words.Words;

/** Pong's ready-made matches. */
public record PongPresets() implements Presets {
    private static final String POWER_UPS = "power-ups";

    @Override
    public String game() {
        return PongRules.ID;
    }

    @Override
    public List<NightMode> nightModes() {
        return List.of(
                NightMode.forTwo(game(), Mode.ARCADE.id(), 15, 3, 5, 7, 11),
                NightMode.forTwo(game(), POWER_UPS, 15, 3, 5, 7, 11),
                NightMode.forTwo(game(), Mode.TUNNEL.id(), 15, 3, 5, 7, 11),
                NightMode.forTwo(game(), Mode.CLASSIC.id(), 30, 2, 3, 5, 7));
    }

    @Override
    public MatchPlan<?, ?, ?> nightMatch(String mode, int length, Lineup players, long seed) {
        PongSetup setup = Stream.of(Mode.values())
                .filter(plain -> plain.id().equals(mode))
                .findFirst()
                .map(plain -> PongSetup.plain(plain, length))
                .orElseGet(() -> arcade(length).withArcadeOptions(1, false, true));
        return plan(setup, players, seed);
    }

    @Override
    public Player nightComputer(String name, Strength strength, long seed) {
        Level level = switch (strength) {
            case EASY -> Level.EASY;
            case NORMAL -> Level.NORMAL;
            case HARD -> Level.HARD;
        };
        return Player.computer(game(), name, level.player().parameters());
    }

    @Override
    public List<Rival> rivals() {
        return List.of(
                new Rival(1, game(), PongRival.PIP.player(), 3),
                new Rival(5, game(), PongRival.BARNABY.player(), 5),
                new Rival(8, game(), PongRival.VESPER.player(), 7),
                new Rival(12, game(), PongRival.ZENITH.player(), 11));
    }

    @Override
    public MatchPlan<?, ?, ?> rivalMatch(Rival rival, Player person, long seed) {
        return plan(arcade(rival.length()), Lineup.against(person, rival.player()), seed);
    }

    @Override
    public MatchPlan<?, ?, ?> dailyLeg(Twist twist, Player person, long seed) {
        PongSetup setup = switch (twist) {
            case GENTLE_START -> arcade(3).withHandicaps(1, 0);
            case DOUBLE_TROUBLE -> arcade(6).withArcadeOptions(2, false, false);
            case SUDDEN_DEATH -> arcade(2);
            case UPHILL -> arcade(3).withHandicaps(0, 1);
            case PARTY -> arcade(4).withArcadeOptions(1, false, true);
            case THE_DEEP_END -> PongSetup.plain(Mode.TUNNEL, 3);
            case OLD_SCHOOL -> PongSetup.plain(Mode.CLASSIC, 2);
        };
        return plan(setup, Lineup.against(person, DailyOpponent.PLAYER), seed);
    }

    @Override
    public String describe(MatchPlan<?, ?, ?> plan, Words words) {
        PongSetup setup = (PongSetup) plan.setup();
        return words.say(
                "preset",
                words.say(
                        "night." + (setup.powerUps() ? POWER_UPS : setup.mode().id())),
                setup.firstTo(),
                setup.balls(),
                Integer.signum(setup.handicapA() - setup.handicapB()));
    }

    private static PongSetup arcade(int firstTo) {
        return PongSetup.plain(Mode.ARCADE, firstTo);
    }

    private static MatchPlan<?, ?, ?> plan(PongSetup setup, Lineup players, long seed) {
        return new PongRules(setup.mode()).plan(setup, players, seed);
    }
}
