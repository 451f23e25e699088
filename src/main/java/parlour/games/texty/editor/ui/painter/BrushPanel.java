package parlour.games.texty.editor.ui.painter;

import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import parlour.games.texty.editor.Brush;
import parlour.games.texty.editor.ui.parts.Palette;
import parlour.games.texty.editor.ui.parts.RoomPreview;
import parlour.games.texty.pack.Cel;
import parlour.games.texty.ui.cells.CellCanvas;
import parlour.ui.Services;
import parlour.ui.controls.Fxml;
import parlour.words.Words;

/** The sprite in a room, above the colours and glyphs to paint it with. */
final class BrushPanel extends VBox {
    private static final String GLYPHS = "█▀▄▌▐░▒▓▖▗▘▝─│┌┐└┘═║╱╲╳┼oO°*^v<>/\\~·";
    private static final int GLYPHS_ACROSS = 12;

    private final SpritesViewModel sprites;
    private final SpriteCanvasViewModel canvas;
    private final Services services;

    @FXML
    private VBox form;

    @FXML
    private Label usage;

    @FXML
    private Palette inks;

    @FXML
    private Palette papers;

    @FXML
    private Palette glyphs;

    @FXML
    private ToggleButton pixels;

    @FXML
    private TextField glyph;

    BrushPanel(SpritesViewModel sprites, SpriteCanvasViewModel canvas, Services services) {
        this.sprites = sprites;
        this.canvas = canvas;
        this.services = services;
        Fxml.load(this, sprites.draft().words());
    }

    @FXML
    private void initialize() {
        Words words = sprites.draft().words();
        RoomPreview room = new RoomPreview(words, services);
        form.getChildren().add(0, room);
        canvas.shownProperty().subscribe(cel -> room.show(canvas.preview(), sprites.frame()));
        sprites.artworkProperty().subscribe(art -> room.show(canvas.preview(), sprites.frame()));
        sprites.selectedProperty().subscribe(spot -> usage.setText(sprites.usage()));
        sprites.draft().draftProperty().subscribe(now -> usage.setText(sprites.usage()));

        inks.offerColours(
                Palette.COLOURS,
                8,
                words,
                words.say("brush.ink"),
                colour -> canvas.choose(brush -> brush.withInk(colour)));
        papers.offerColours(
                Palette.COLOURS + Cel.CLEAR,
                9,
                words,
                words.say("brush.paper"),
                colour -> canvas.choose(brush -> brush.withPaper(colour)));
        glyphs.offerGlyphs(
                GLYPHS,
                GLYPHS_ACROSS,
                words,
                words.say("brush.glyph"),
                chosen -> canvas.choose(brush -> brush.withGlyph(chosen)));
        glyphs.setStyle("-fx-font-family: '" + CellCanvas.FAMILY + "';");

        glyph.textProperty().addListener((source, before, typed) -> {
            if (!typed.isEmpty() && Cel.canHold(typed.charAt(0))) {
                canvas.choose(brush -> brush.withGlyph(typed.charAt(0)));
            }
        });
        // It holds one character: the last one typed that a sprite can hold.
        glyph.setTextFormatter(new TextFormatter<>(change -> {
            if (change.isAdded()) {
                change.setRange(0, change.getControlText().length());
                change.setText(change.getText().substring(0, 1));
                change.selectRange(1, 1);
            }
            return change.isAdded() && !Cel.canHold(change.getText().charAt(0)) ? null : change;
        }));
        canvas.brushProperty().subscribe(this::show);
    }

    Palette inks() {
        return inks;
    }

    Palette papers() {
        return papers;
    }

    Palette glyphs() {
        return glyphs;
    }

    @FXML
    void choosePixels() {
        pixels.setSelected(true);
        canvas.choose(brush -> brush.withGlyph(Brush.PIXELS));
    }

    private void show(Brush brush) {
        inks.mark(brush.ink());
        papers.mark(brush.paper());
        glyphs.mark(brush.glyph());
        pixels.setSelected(brush.glyph() == Brush.PIXELS);
        if (!glyph.isFocused()) {
            glyph.setText(String.valueOf(brush.glyph()).strip());
        }
    }
}
