package parlour.games.texty.editor.ui.tables;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import parlour.games.texty.editor.NewRows;
import parlour.games.texty.editor.Spot;
import parlour.games.texty.pack.PackException;
import parlour.games.texty.pack.Sheet;
import parlour.match.StoreException;
import parlour.storage.folder.DataFolder;
import parlour.ui.Dialogs;
import parlour.ui.Services;
import parlour.words.Words;

/** Brings rows into a sheet from the clipboard or a file, by way of a preview. */
final class NewRowsViewModel {
    /** One more than a pack's file may have, so that the reader refuses it. */
    private static final int MOST_BYTES = 5 * 1_024 * 1_024 + 1;

    private final SheetViewModel sheet;
    private final Services services;
    private final Words words;
    private final Consumer<NewRows> preview;

    NewRowsViewModel(SheetViewModel sheet, Services services, Consumer<NewRows> preview) {
        this.sheet = sheet;
        this.services = services;
        this.preview = preview;
        words = sheet.draft().words();
    }

    /** Text that is no more than one cell goes into the selected cell. */
    void paste(String text) {
        Optional<Spot> cell = sheet.selection().filter(spot -> !text.strip().matches("(?s).*[\t\n\r].*"));
        if (cell.isPresent()) {
            sheet.draft().endTyping();
            sheet.type(cell.get().row(), cell.get().column(), text.strip());
        } else {
            read(() -> text.getBytes(StandardCharsets.UTF_8));
        }
    }

    void importFile() {
        services.dialogs()
                .chooseFileToOpen(words.say("rows.import.title"), new Dialogs.FileKind(words.say("rows.files"), ".csv"))
                .ifPresent(file -> read(() -> {
                    try (InputStream in = Files.newInputStream(file)) {
                        return in.readNBytes(MOST_BYTES);
                    } catch (IOException e) {
                        throw new StoreException("file.unreadable", file, DataFolder.reason(e)).because(e);
                    }
                }));
    }

    /** One step to undo. */
    void add(NewRows rows) {
        Sheet before = sheet.sheet();
        Spot first = Spot.cell(sheet.tableKind(), before.rows().size(), 0);
        sheet.draft().make(sheet.draft().get().with(rows.addedTo(before)), first);
        sheet.draft().go(first);
    }

    private void read(Supplier<byte[]> bytes) {
        Sheet target = sheet.sheet();
        services.tasks()
                .run(
                        () -> NewRows.read(bytes.get(), target),
                        rows -> {
                            if (rows.sheet().rows().isEmpty()) {
                                services.notices().post(words.say("rows.none"));
                            } else {
                                preview.accept(rows);
                            }
                        },
                        failure -> {
                            if (failure instanceof PackException bad) {
                                services.notices().post(bad.faults().get(0).advice());
                            } else {
                                services.notices().refusal(failure);
                            }
                        });
    }
}
