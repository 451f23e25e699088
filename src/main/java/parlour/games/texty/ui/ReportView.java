package parlour.games.texty.ui;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.controlsfx.control.SegmentedButton;
import parlour.games.texty.report.QuestionFigures;
import parlour.ui.Screen;
import parlour.ui.controls.ChoiceConverter;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.Segments;
import parlour.words.Words;

/** The report on a pack's questions, as a table. */
final class ReportView extends Screen {
    private final ReportViewModel model;
    private final Words words;

    // Held here because their sources hold bindings only weakly.
    private final ObservableValue<List<QuestionFigures>> figures;

    @FXML
    private Label pack;

    @FXML
    private SegmentedButton rows;

    @FXML
    private ComboBox<String> pupil;

    @FXML
    private TableView<QuestionFigures> table;

    @FXML
    private Label empty;

    @FXML
    private TableColumn<QuestionFigures, String> subject;

    @FXML
    private TableColumn<QuestionFigures, Integer> asked;

    @FXML
    private TableColumn<QuestionFigures, Integer> right;

    @FXML
    private TableColumn<QuestionFigures, Integer> solved;

    @FXML
    private TableColumn<QuestionFigures, Integer> hinted;

    @FXML
    private TableColumn<QuestionFigures, Integer> givenUp;

    @FXML
    private TableColumn<QuestionFigures, String> wrong;

    @FXML
    private Label detail;

    ReportView(ReportViewModel model) {
        this.model = model;
        words = model.words();
        figures = model.figures();
        Fxml.load(this, words);
    }

    @FXML
    private void initialize() {
        pack.setText(model.packName());
        Segments.bind(
                rows,
                List.of(ReportViewModel.Rows.values()),
                each -> words.name("report.rows", each),
                model.rowsProperty());
        pupil.setConverter(new ChoiceConverter<>(name -> name.isEmpty() ? words.say("report.everyone") : name));
        model.pupils().subscribe(names -> {
            pupil.getItems().setAll(names);
            pupil.setValue(ReportViewModel.EVERYONE);
        });
        pupil.valueProperty()
                .subscribe(name -> model.pupilProperty().set(Objects.toString(name, ReportViewModel.EVERYONE)));
        pupil.visibleProperty().bind(model.rowsProperty().isEqualTo(ReportViewModel.Rows.QUESTIONS));
        subject.textProperty().bind(model.rowsProperty().map(each -> words.name("report.subject", each)));
        fill(subject, row -> row.question() + row.pupil());
        fill(asked, QuestionFigures::asked);
        fill(right, QuestionFigures::rightFirstTime);
        fill(solved, QuestionFigures::solved);
        fill(hinted, QuestionFigures::hinted);
        fill(givenUp, QuestionFigures::givenUp);
        fill(wrong, QuestionFigures::wrongAnswers);
        empty.textProperty().bind(model.busy().map(busy -> words.say(busy ? "report.reading" : "report.empty")));
        figures.subscribe(all -> {
            table.getItems().setAll(all);
            table.sort();
        });
        Nodes.showText(
                detail,
                table.getSelectionModel()
                        .selectedItemProperty()
                        .map(row -> row.question() + row.pupil() + "\n" + row.wrongAnswers())
                        .orElse(""));
    }

    @Override
    public void shown() {
        model.refresh();
        table.requestFocus();
    }

    @FXML
    private void importFiles() {
        model.importFiles();
    }

    @FXML
    private void export() {
        model.export();
    }

    @FXML
    private void goBack() {
        model.goBack();
    }

    private static <T> void fill(TableColumn<QuestionFigures, T> column, Function<QuestionFigures, T> value) {
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(value.apply(cell.getValue())));
    }
}
