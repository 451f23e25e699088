package parlour.games.texty;

import java.util.List;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.core.RulesKey;
import parlour.core.Seat;
import parlour.games.texty.bot.ComputerHero;
import parlour.games.texty.engine.Blows;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.pack.Packs;
import parlour.match.Standing;
import parlour.match.Status;
import parlour.presets.NightMode;
import parlour.presets.Presets;
import parlour.presets.Rival;
import parlour.presets.Strength;
import parlour.presets.Twist;
import parlour.words.Words;

/** Texty's ready-made runs, all in the pack that comes with the game. A length is the size of the maze. */
public record TextyPresets() implements Presets {
    private static final int SMALLEST = 3;
    private static final int DAILY_MARKING = 2;

    /** Winning this many encounters makes a death the best that one can be. */
    private static final int GOOD_FIGHT = 5;

    @Override
    public String game() {
        return TextyRules.ID;
    }

    @Override
    public List<NightMode> nightModes() {
        return List.of(new NightMode(
                game(),
                RulesKey.CLASSIC,
                true,
                List.of(new NightMode.Length(SMALLEST, 180), new NightMode.Length(4, 300))));
    }

    @Override
    public MatchPlan<?, ?, ?> nightMatch(String mode, int length, Lineup players, long seed) {
        return TextyRules.plan(players.in(Seat.ONE), maze(Difficulty.EASY, length, seed), seed);
    }

    @Override
    public Player nightComputer(String name, Strength strength, long seed) {
        ComputerHero hero = switch (strength) {
            case EASY -> ComputerHero.RECKLESS;
            case NORMAL -> ComputerHero.CAREFUL;
            case HARD -> ComputerHero.CLEVER;
        };
        return hero.named(name);
    }

    @Override
    public List<Rival> rivals() {
        return List.of(
                new Rival(4, game(), ComputerHero.RECKLESS.named("Rush"), SMALLEST),
                new Rival(10, game(), ComputerHero.CAREFUL.named("Marlow"), 4));
    }

    @Override
    public MatchPlan<?, ?, ?> rivalMatch(Rival rival, Player person, long seed) {
        Difficulty difficulty = rival.length() == SMALLEST ? Difficulty.EASY : Difficulty.NORMAL;
        return TextyRules.plan(person, maze(difficulty, rival.length(), seed), seed);
    }

    @Override
    public MatchPlan<?, ?, ?> dailyLeg(Twist twist, Player person, long seed) {
        Difficulty difficulty = switch (twist) {
            case GENTLE_START, DOUBLE_TROUBLE, PARTY -> Difficulty.EASY;
            case UPHILL, THE_DEEP_END, OLD_SCHOOL -> Difficulty.NORMAL;
            case SUDDEN_DEATH -> Difficulty.HARD;
        };
        TextySetup today = maze(difficulty, SMALLEST, seed);
        return TextyRules.plan(person, new TextySetup(difficulty, today.pack(), today.maze(), DAILY_MARKING), seed);
    }

    @Override
    public String describe(MatchPlan<?, ?, ?> plan, Words words) {
        TextySetup setup = (TextySetup) plan.setup();
        return words.say(
                "preset",
                words.name("difficulty", setup.difficulty()),
                setup.maze().plan().size());
    }

    /** An escape counts by the HP that are left, and a death by the encounters that were won. */
    @Override
    public double margin(Standing ended) {
        return ended.status() == Status.WON_BY_ONE
                ? (double) ended.score().one() / Blows.HERO_HP
                : Math.min(GOOD_FIGHT, ended.score().two()) / (GOOD_FIGHT + 1.0) - 1;
    }

    private static TextySetup maze(Difficulty difficulty, int size, long seed) {
        return TextySetup.generate(difficulty, size, Packs.builtIn(), seed);
    }
}
