package parlour.storage.history;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.function.IntConsumer;
import parlour.core.Detail;
import parlour.history.Csv;
import parlour.history.PlayedRound;
import parlour.history.RoundsCsv;
import parlour.storage.folder.DataFolder;
import parlour.storage.folder.OwnFiles;

/** One export of rounds to a file for a spreadsheet. */
final class CsvFile {
    /** Without it, Excel reads the file in the system's old code page. */
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private static final int ROUNDS_BETWEEN_REPORTS = 2_000;

    private final List<Detail> details;
    private final IntConsumer progress;
    private int written;

    CsvFile(List<Detail> details, IntConsumer progress) {
        this.details = details;
        this.progress = progress;
    }

    /** Returns how many rounds it wrote. */
    int write(SqliteRows<PlayedRound> rounds, DataFolder folder, Path file) {
        OwnFiles.export(folder, file, out -> {
            try {
                out.write(BYTE_ORDER_MARK);
                RoundsCsv csv = new RoundsCsv(Csv.writer(out), ZoneId.systemDefault(), details);
                rounds.stream(round -> {
                    csv.write(round);
                    if (++written % ROUNDS_BETWEEN_REPORTS == 0) {
                        progress.accept(written);
                    }
                });
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        });
        return written;
    }
}
