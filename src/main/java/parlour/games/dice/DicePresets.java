package parlour.games.dice;

import java.util.List;
import java.util.function.IntFunction;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.core.RulesKey;
import parlour.games.dice.bot.PotLimit;
import parlour.games.dice.bot.Temper;
import parlour.games.dice.engine.DiceSetup;
import parlour.games.dice.engine.PushSetup;
import parlour.games.dice.engine.Stake;
import parlour.presets.NightMode;
import parlour.presets.Presets;
import parlour.presets.Rival;
import parlour.presets.Strength;
import parlour.presets.Twist;
import parlour.words.Words;

/** Dice's ready-made matches. */
public record DicePresets() implements Presets {
    private static final String PUSH = "push";
    private static final String DAILY = "Daily";

    @Override
    public String game() {
        return DiceRules.ID;
    }

    @Override
    public List<NightMode> nightModes() {
        return List.of(
                NightMode.forTwo(game(), PUSH, 0.08, 500, 1_000, 1_500, 2_000),
                NightMode.forTwo(game(), RulesKey.CLASSIC, 3, 10, 20, 30));
    }

    @Override
    public MatchPlan<?, ?, ?> nightMatch(String mode, int length, Lineup players, long seed) {
        return mode.equals(PUSH)
                ? push(length, players, seed)
                : new DiceRules().plan(new DiceSetup(length), players, seed);
    }

    @Override
    public Player nightComputer(String name, Strength strength, long seed) {
        Temper temper = switch (strength) {
            case EASY -> Temper.TIMID;
            case NORMAL -> Temper.BOLD;
            case HARD -> Temper.PERFECT;
        };
        return temper.named(name);
    }

    @Override
    public List<Rival> rivals() {
        return List.of(
                new Rival(2, game(), new PotLimit(Stake.STEP).named("Mabel"), 1_000),
                new Rival(6, game(), new PotLimit(1_200).named("Goldie"), 2_000),
                new Rival(9, game(), new PotLimit(400).named("Tabitha"), 2_000));
    }

    @Override
    public MatchPlan<?, ?, ?> rivalMatch(Rival rival, Player person, long seed) {
        return push(rival.length(), Lineup.against(person, rival.player()), seed);
    }

    @Override
    public MatchPlan<?, ?, ?> dailyLeg(Twist twist, Player person, long seed) {
        IntFunction<Lineup> banking = pot -> Lineup.against(person, new PotLimit(pot).named(DAILY));
        return switch (twist) {
            case GENTLE_START -> push(600, banking.apply(50), seed);
            case DOUBLE_TROUBLE -> push(1_200, banking.apply(200), seed);
            case SUDDEN_DEATH -> push(300, banking.apply(300), seed);
            case UPHILL -> push(800, banking.apply(400), seed);
            case PARTY -> push(800, banking.apply(800), seed);
            case THE_DEEP_END -> push(1_000, banking.apply(350), seed);
            case OLD_SCHOOL ->
                new DiceRules().plan(new DiceSetup(9), Lineup.against(person, DiceRules.computerNamed(DAILY)), seed);
        };
    }

    @Override
    public String describe(MatchPlan<?, ?, ?> plan, Words words) {
        return plan.setup() instanceof PushSetup push
                ? words.say("preset.push", push.target())
                : words.say("preset.classic", ((DiceSetup) plan.setup()).rounds());
    }

    private static MatchPlan<?, ?, ?> push(int target, Lineup players, long seed) {
        return new PushRules().plan(new PushSetup(target), players, seed);
    }
}
