package parlour.games.texty.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.report.QuestionFigures;
import parlour.games.texty.report.QuestionReport;
import parlour.match.MatchFiles;
import parlour.storage.folder.DataFolder;
import parlour.storage.folder.OwnFiles;
import parlour.ui.Dialogs;
import parlour.ui.LatestTask;
import parlour.ui.Services;
import parlour.ui.setup.GameContext;
import parlour.words.Words;

/** How the questions of the lobby's pack have been answered, by everyone or by one pupil. */
final class ReportViewModel {
    /** Stands for no one pupil. */
    static final String EVERYONE = "";

    /** What a row is. */
    enum Rows {
        QUESTIONS,
        PUPILS
    }

    private final GameContext context;
    private final Services services;
    private final Words words;
    private final PackViewModel pack;
    private final LatestTask reading;
    private final ObjectProperty<Optional<QuestionReport>> report = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Rows> rows = new SimpleObjectProperty<>(Rows.QUESTIONS);
    private final StringProperty pupil = new SimpleStringProperty(EVERYONE);

    ReportViewModel(GameContext context, PackViewModel pack) {
        this.context = context;
        this.pack = pack;
        services = context.services();
        words = context.words();
        reading = new LatestTask(services.tasks());
    }

    Words words() {
        return words;
    }

    String packName() {
        return pack.label(pack.placeProperty().get());
    }

    ObjectProperty<Rows> rowsProperty() {
        return rows;
    }

    StringProperty pupilProperty() {
        return pupil;
    }

    BooleanBinding busy() {
        return reading.running();
    }

    ObservableValue<List<String>> pupils() {
        return report.map(found -> Stream.concat(
                        Stream.of(EVERYONE),
                        found.stream().flatMap(all -> all.byPupil().stream()).map(QuestionFigures::pupil))
                .toList());
    }

    ObservableValue<List<QuestionFigures>> figures() {
        return Bindings.createObjectBinding(
                () -> shown().map(rows.get() == Rows.PUPILS ? QuestionReport::byPupil : QuestionReport::byQuestion)
                        .orElse(List.of()),
                report,
                rows,
                pupil);
    }

    void refresh() {
        importAndRead(List.of());
    }

    void importFiles() {
        importAndRead(services.dialogs()
                .chooseFilesToOpen(
                        words.say("report.import.title"),
                        new Dialogs.FileKind(words.say("history.file.match"), MatchFiles.SUFFIX)));
    }

    void export() {
        boolean eachPupil = rows.get() == Rows.PUPILS;
        Dialogs.FileKind csv = new Dialogs.FileKind(words.say("history.file.csv"), ".csv");
        shown().ifPresent(figures -> services.dialogs()
                .chooseFileToSave(words.say("report.export"), csv, "texty-report")
                .ifPresent(file -> services.tasks()
                        .run(
                                () -> write(figures, eachPupil, file),
                                saved -> services.confirm(words.say("report.exported", saved)),
                                services.notices()::refusal)));
    }

    void goBack() {
        context.navigator().lobby(context.game());
    }

    /** Each file is taken or refused on its own. */
    private void importAndRead(List<Path> files) {
        Pack questions = pack.pack();
        CompletableFuture<?>[] imports =
                files.stream().map(services.matches()::importFile).toArray(CompletableFuture<?>[]::new);
        reading.start(
                monitor -> {
                    CompletableFuture.allOf(imports)
                            .exceptionally(toldBelow -> null)
                            .join();
                    services.matches().allSaved().join();
                    return QuestionReport.read(services.history(), services.matches())
                            .of(questions);
                },
                found -> {
                    report.set(Optional.of(found));
                    Stream.of(imports)
                            .filter(CompletableFuture::isCompletedExceptionally)
                            .forEach(refused ->
                                    services.tasks().run(refused::join, never -> {}, services.notices()::refusal));
                });
    }

    private Optional<QuestionReport> shown() {
        return report.get()
                .map(all -> rows.get() == Rows.PUPILS || pupil.get().equals(EVERYONE) ? all : all.ofPupil(pupil.get()));
    }

    private Path write(QuestionReport figures, boolean eachPupil, Path file) {
        OwnFiles.export(new DataFolder(services.folder()), file, out -> {
            // Without the mark, Excel reads UTF-8 as the local code page.
            out.write('\uFEFF');
            figures.write(out, eachPupil);
        });
        return file;
    }
}
