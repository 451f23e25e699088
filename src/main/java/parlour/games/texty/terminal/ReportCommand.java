package parlour.games.texty.terminal;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.report.QuestionReport;
import parlour.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code parlour texty report}. */
@Command(name = "report", description = "Print as CSV how each question has been answered, the hardest first.")
final class ReportCommand implements Runnable {
    private final Terminal terminal;

    @Option(names = "--pack", paramLabel = "DIR", description = "Only the questions of this pack.")
    private @Nullable Path pack;

    @Option(names = "--by-pupil", description = "A row for each pupil and question.")
    private boolean byPupil;

    ReportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Optional<Pack> only = Optional.ofNullable(pack).map(folder -> TextyOptions.read(folder, terminal.console()));
        QuestionReport all = QuestionReport.read(terminal.history(), terminal.matches());
        only.map(all::of).orElse(all).write(terminal.console().out(), byPupil);
    }
}
