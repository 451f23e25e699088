package parlour.storage;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.function.IntConsumer;
import parlour.core.Detail;
import parlour.history.PlayedRound;
import parlour.history.RoundsCsv;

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
    int write(SqliteRows<PlayedRound> rounds, Path file) throws IOException {
        try {
            WholeFile.write(file, plain -> {
                Writer out = new BufferedWriter(plain, 1 << 16);
                out.write(BYTE_ORDER_MARK);
                RoundsCsv csv = new RoundsCsv(out, ZoneId.systemDefault(), details);
                rounds.forEach(round -> {
                    csv.write(round);
                    if (++written % ROUNDS_BETWEEN_REPORTS == 0) {
                        progress.accept(written);
                    }
                });
                out.flush();
            });
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        return written;
    }
}
