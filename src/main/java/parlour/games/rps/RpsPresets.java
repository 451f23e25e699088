package parlour.games.rps;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.core.RulesKey;
import parlour.core.Seat;
import parlour.games.rps.engine.Habit;
import parlour.games.rps.engine.OpponentKind;
import parlour.games.rps.engine.RpsSetup;
import parlour.presets.NightMode;
import parlour.presets.Presets;
import parlour.presets.Rival;
import parlour.presets.Strength;
import parlour.presets.Twist;
import parlour.words.Words;

/** Scissor Stone Cloth's ready-made matches. */
public record RpsPresets() implements Presets {
    private static final List<Rival> RIVALS = List.of(
            new Rival(3, RpsRules.ID, OpponentKind.withHabit("Polly", Habit.COPY_LAST), 4),
            new Rival(7, RpsRules.ID, OpponentKind.READER.named("Quill", 0), 7),
            new Rival(11, RpsRules.ID, OpponentKind.ORACLE.named("Sibyl", 0), 12));

    public static Optional<Rival> rivalOf(Player player) {
        return RIVALS.stream()
                .filter(rival -> rival.player().id().equals(player.id())
                        && rival.player().parameters().equals(player.parameters()))
                .findFirst();
    }

    @Override
    public String game() {
        return RpsRules.ID;
    }

    @Override
    public List<NightMode> nightModes() {
        return List.of(NightMode.forTwo(game(), RulesKey.CLASSIC, 9, 3, 5, 7, 10));
    }

    @Override
    public MatchPlan<?, ?, ?> nightMatch(String mode, int length, Lineup players, long seed) {
        if (players.people().size() != 1) {
            return new TwoPlayerRules().plan(new RpsSetup(length), players, seed);
        }
        Seat person = players.people().get(0);
        return plan(length, players.in(person), players.in(person.other()), seed);
    }

    @Override
    public Player nightComputer(String name, Strength strength, long seed) {
        OpponentKind kind = switch (strength) {
            case EASY -> OpponentKind.CREATURE;
            case NORMAL -> OpponentKind.READER;
            case HARD -> OpponentKind.ORACLE;
        };
        return kind.named(name, seed);
    }

    @Override
    public List<Rival> rivals() {
        return RIVALS;
    }

    @Override
    public MatchPlan<?, ?, ?> rivalMatch(Rival rival, Player person, long seed) {
        return plan(rival.length(), person, rival.player(), seed);
    }

    @Override
    public MatchPlan<?, ?, ?> dailyLeg(Twist twist, Player person, long seed) {
        Function<OpponentKind, Player> daily = kind -> kind.named("Daily", seed);
        return switch (twist) {
            case GENTLE_START, PARTY -> plan(4, person, daily.apply(OpponentKind.CREATURE), seed);
            case DOUBLE_TROUBLE -> plan(8, person, daily.apply(OpponentKind.CREATURE), seed);
            case SUDDEN_DEATH -> plan(2, person, daily.apply(OpponentKind.READER), seed);
            case UPHILL, THE_DEEP_END -> plan(5, person, daily.apply(OpponentKind.READER), seed);
            case OLD_SCHOOL -> plan(3, person, daily.apply(OpponentKind.RANDOM), seed);
        };
    }

    @Override
    public String describe(MatchPlan<?, ?, ?> plan, Words words) {
        return words.say("preset", ((RpsSetup) plan.setup()).firstTo());
    }

    private static MatchPlan<?, ?, ?> plan(int firstTo, Player person, Player computer, long seed) {
        return new RpsRules().plan(new RpsSetup(firstTo), Lineup.against(person, computer), seed);
    }
}
