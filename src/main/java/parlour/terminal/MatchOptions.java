package parlour.terminal;

import java.util.Set;
import parlour.core.BadInput;
import parlour.core.Engine;
import parlour.core.Game;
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

    public long seed() {
        return seed.value();
    }

    /** The latest unfinished match if asked to resume, and otherwise a new one. */
    public <S, I, E extends Engine<I>> Match<S, I, E> open(
            Matches matches, Game<S, I, E> game, SetupOptions<S> options) {
        return resume() ? matches.resumeLatest(game).join() : matches.start(game, options.setup(seed()), seed());
    }
}
