package parlour.games.texty.terminal;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlour.core.BadInput;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.games.texty.TextyRules;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.MazeOptions;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextyMode;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.pack.PackException;
import parlour.games.texty.pack.Packs;
import parlour.match.StoreException;
import parlour.terminal.Choices;
import parlour.terminal.Console;
import parlour.terminal.SetupOptions;
import parlour.words.Words;
import picocli.CommandLine.Option;

/** The options that describe a maze. */
final class TextyOptions implements SetupOptions {
    private final Supplier<Console> console;

    @Option(names = "--mode", paramLabel = "MODE", description = "classic (the default) or adventure.")
    private String mode = "classic";

    @Option(names = "--riddles", paramLabel = "N", description = "How many questions the maze asks, up to one a room.")
    private @Nullable String riddles;

    @Option(names = "--difficulty", paramLabel = "D", description = "easy, normal or hard (default: normal).")
    private String difficulty = "normal";

    @Option(names = "--size", paramLabel = "N", description = "Rooms along each side, from 3 to 20 (default: 5).")
    private String size = Integer.toString(TextySetup.USUAL_SIZE);

    @Option(
            names = "--pack",
            paramLabel = "DIR",
            description = "A folder or zip file of monsters, items and riddles to play with.")
    private @Nullable Path pack;

    @Option(
            names = {"--player", "--player1"},
            paramLabel = "NAME",
            description = "Your name (default: Player 1).")
    private String player = "Player 1";

    /** A bad pack's faults are listed on the console. */
    TextyOptions(Supplier<Console> console) {
        this.console = console;
    }

    @Override
    public MatchPlan<TextySetup, Move, TextyEngine> plan(long seed) {
        return TextyRules.plan(Player.person(player), setup(seed), seed);
    }

    private TextySetup setup(long seed) {
        return TextySetup.generate(
                new MazeOptions(
                        Choices.read("--mode", mode, List.of(TextyMode.values()), Choices::word),
                        riddles == null ? null : MazeOptions.riddlesIn(size()).parse(riddles)),
                Choices.read("--difficulty", difficulty, List.of(Difficulty.values()), Choices::word),
                size(),
                pack == null ? Packs.builtIn() : read(pack, console.get()),
                seed);
    }

    /** A refusal names the option and what was typed, as that of a difficulty does. */
    private int size() {
        try {
            return TextySetup.SIZE.parse(size);
        } catch (BadInput fault) {
            throw new BadInput(
                    "bad.choice",
                    "--size",
                    size,
                    words().say("size.range", fault.arguments().toArray()));
        }
    }

    private static Words words() {
        return Words.of(TextyRules.ID, Locale.ROOT);
    }

    /** A bad pack's faults are listed on the console. */
    static Pack read(Path folder, Console console) {
        try {
            return Packs.read(folder);
        } catch (PackException bad) {
            bad.faults().forEach(fault -> console.complain(fault.describe()));
            String count = words().say("pack.unusable", bad.faults().size());
            throw new StoreException("file.unreadable", folder, count).because(bad);
        }
    }
}
