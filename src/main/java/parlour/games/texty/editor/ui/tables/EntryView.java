package parlour.games.texty.editor.ui.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import parlour.games.texty.editor.Spot;
import parlour.games.texty.editor.ui.parts.Palette;
import parlour.games.texty.editor.ui.parts.RoomPreview;
import parlour.games.texty.pack.Artwork;
import parlour.games.texty.pack.Column;
import parlour.games.texty.pack.TableKind;
import parlour.games.texty.picture.Colours;
import parlour.games.texty.text.Line;
import parlour.games.texty.text.Span;
import parlour.games.texty.ui.cells.CellCanvas;
import parlour.ui.Services;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** The selected entry as the player will meet it, with room to write its longer text. */
final class EntryView extends VBox {
    private final SheetViewModel sheet;
    private final EntryViewModel model;
    private final Words words;
    private final Services services;
    private final Runnable meet;
    private boolean following;

    @FXML
    private VBox form;

    @FXML
    private VBox monster;

    @FXML
    private Label caption;

    @FXML
    private TextArea prose;

    @FXML
    private Palette colours;

    @FXML
    private TextFlow told;

    @FXML
    private Label codes;

    @FXML
    private VBox riddle;

    @FXML
    private TextField guess;

    @FXML
    private Label verdict;

    EntryView(SheetViewModel sheet, Services services, Runnable meet) {
        this.sheet = sheet;
        model = new EntryViewModel(sheet);
        words = sheet.draft().words();
        this.services = services;
        this.meet = meet;
        Fxml.load(this, words);
    }

    @FXML
    private void initialize() {
        Nodes.show(monster, sheet.tableKind() == TableKind.MONSTERS);
        Nodes.show(codes, sheet.tableKind() != TableKind.MONSTERS);
        Nodes.show(riddle, sheet.tableKind() == TableKind.RIDDLES);
        if (sheet.tableKind() != TableKind.MONSTERS) {
            getStyleClass().add("wordy");
        } else {
            RoomPreview room = new RoomPreview(words, services);

            monster.getChildren().add(0, room);
            model.pictureProperty().subscribe(picture -> room.show(picture.map(Artwork::sprite), 0));
        }

        bindProse();
        guess.textProperty().bindBidirectional(model.guessProperty());
        model.verdictProperty().subscribe(now -> {
            verdict.setText(words.name("verdict", now));
            guess.setAccessibleHelp(verdict.getText());
            Nodes.mark(verdict, "right", now == EntryViewModel.Verdict.RIGHT);
            Nodes.mark(verdict, "wrong", now == EntryViewModel.Verdict.WRONG);
        });
    }

    @FXML
    private void paint() {
        model.paint();
    }

    @FXML
    private void meet() {
        meet.run();
    }

    private void bindProse() {
        model.proseProperty().subscribe(spot -> {
            form.setDisable(spot.isEmpty());
            caption.setText(sheet.title(spot.map(Spot::column)
                    .orElseGet(() -> sheet.sheet()
                            .placeOf(sheet.tableKind() == TableKind.RIDDLES ? Column.QUESTION : Column.DESCRIPTION))));
            prose.setAccessibleText(caption.getText());
        });
        model.textProperty().subscribe(text -> {
            if (!following && !text.equals(prose.getText())) {
                following = true;
                prose.setText(text);
                prose.end();
                following = false;
            }
        });
        prose.textProperty().addListener((source, before, typed) -> {
            if (!following) {
                following = true;
                model.type(typed);
                following = false;
            }
        });
        prose.focusedProperty().subscribe(focused -> sheet.draft().endTyping());
        // A text area keeps Tab for itself, and gives up the focus only at Ctrl+Tab.
        prose.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.TAB && !key.isShiftDown()) {
                key.consume();
                colours.requestFocus();
            }
        });
        colours.offerColours(Palette.COLOURS, Palette.COLOURS.length(), words, words.say("prose.colour"), this::colour);
        told.setStyle("-fx-font-family: '" + CellCanvas.FAMILY + "';");
        model.toldProperty().subscribe(this::tell);
    }

    /** Colours the selection, or else whatever is typed next. */
    private void colour(char digit) {
        String chosen = prose.getSelectedText();
        String after = chosen.isEmpty() ? "" : "_" + model.usualColour() + "_";
        sheet.draft().endTyping();
        prose.replaceSelection("_" + Character.digit(digit, 16) + "_" + chosen + after);
        prose.requestFocus();
    }

    private void tell(List<Line> lines) {
        List<Text> runs = new ArrayList<>();
        for (Line line : lines) {
            if (!runs.isEmpty()) {
                runs.add(new Text("\n"));
            }
            for (Span span : line.spans()) {
                Text run = new Text(span.text());
                run.setStyle("-fx-fill: #%06x;".formatted(Colours.text(span.colour())));
                runs.add(run);
            }
        }
        if (runs.stream().allMatch(run -> run.getText().isEmpty())) {
            Text blank = new Text(words.say("preview.blank"));
            blank.getStyleClass().add("blank");
            runs.add(blank);
        }
        told.getChildren().setAll(runs);
        told.setAccessibleText(
                words.say("preview.text", lines.stream().map(Line::plain).collect(Collectors.joining("\n"))));
    }
}
