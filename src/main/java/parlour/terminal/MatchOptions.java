package parlour.terminal;

import java.util.Set;
import parlour.core.BadInput;
import parlour.core.MatchPlan;
import parlour.match.Match;
import parlour.match.Matches;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that every way of starting a match shares. */
public final class MatchOptions {
    private static final Set<String> FIT_WITH_RESUME = Set.of("--resume", "--data-dir");

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Mixin
    private final SeedOption seed = new SeedOption();

    @Option(names = "--resume", description = "Continue this game's latest unfinished match.")
    private boolean resume;

    /** Whether to resume. A resumed match keeps its own setup, so options that would be ignored are refused. */
    public boolean resume() {
        if (resume) {
            for (CommandLine.Model.OptionSpec option :
                    command.commandLine().getParseResult().matchedOptions()) {
                if (!FIT_WITH_RESUME.contains(option.longestName())) {
                    throw new BadInput("bad.withResume", option.longestName());
                }
            }
        }
        return resume;
    }

    public MatchPlan<?, ?, ?> plan(SetupOptions options) {
        return options.plan(seed.value()).withSeedText(seed.text());
    }

    /** The game's latest unfinished match if asked to resume, and otherwise a new one. */
    public Match<?, ?, ?> open(Matches matches, String game, SetupOptions options) {
        if (resume()) {
            return matches.resumeLatest(game).join();
        }
        MatchPlan<?, ?, ?> plan = plan(options);
        return seedWasGiven()
                ? matches.start(plan)
                : matches.start(matches.afterLast(plan).join());
    }

    public boolean seedWasGiven() {
        return seed.given();
    }
}
