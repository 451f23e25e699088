package parlour.games.texty.editor.ui.parts;

import java.util.Collections;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import parlour.games.texty.pack.Cel;
import parlour.games.texty.picture.Colours;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** Colours or glyphs to choose from. It is one stop for EditorTab, and the arrow keys move within it. */
public final class Palette extends GridPane {
    public static final String COLOURS = "0123456789abcdef";

    private String choices = "";
    private int columns = 1;
    private int cursor;
    private boolean holdsAChoice;
    private Function<Character, String> name = String::valueOf;
    private Consumer<Character> onChoice = choice -> {};

    public Palette() {
        getStyleClass().add("palette");
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.BUTTON);
        setOnKeyPressed(this::pressed);
    }

    /** {@code colours} are spelt as in a {@link Cel}. */
    public void offerColours(String colours, int across, Words words, String title, Consumer<Character> chosen) {
        offer(colours, across, colour -> words.say("palette.choice", title, words.say("colour." + colour)), chosen);
        for (int i = 0; i < colours.length(); i++) {
            Label swatch = (Label) getChildren().get(i);
            if (colours.charAt(i) == Cel.CLEAR) {
                swatch.setText("╳");
            } else {
                swatch.setStyle("-swatch: #%06x;".formatted(Colours.console(Character.digit(colours.charAt(i), 16))));
            }
        }
    }

    public void offerGlyphs(String glyphs, int across, Words words, String title, Consumer<Character> chosen) {
        offer(
                glyphs,
                across,
                glyph -> words.say(
                        "palette.choice", title, Character.getName(glyph).toLowerCase(Locale.ROOT)),
                chosen);
        for (int i = 0; i < glyphs.length(); i++) {
            ((Label) getChildren().get(i)).setText(glyphs.substring(i, i + 1));
        }
    }

    /** Shows the choice in force. From then on the arrow keys choose as they move. */
    public void mark(char choice) {
        holdsAChoice = true;
        int at = choices.indexOf(choice);
        for (int i = 0; i < choices.length(); i++) {
            Nodes.mark(getChildren().get(i), "selected", i == at);
        }
        moveTo(at < 0 ? cursor : at);
    }

    /** Chooses the next one, or with -1 the one before. */
    public void step(int by) {
        choose(Math.floorMod(cursor + by, choices.length()));
    }

    private void offer(String all, int across, Function<Character, String> names, Consumer<Character> chosen) {
        choices = all;
        columns = across;
        name = names;
        onChoice = chosen;
        for (int i = 0; i < all.length(); i++) {
            int index = i;
            Label swatch = new Label();
            swatch.getStyleClass().add("swatch");
            swatch.setMnemonicParsing(false);
            swatch.setMaxWidth(Double.MAX_VALUE);
            swatch.setOnMouseEntered(event -> swatch.setTooltip(new Tooltip(names.apply(all.charAt(index)))));
            swatch.setOnMouseClicked(event -> choose(index));
            add(swatch, i % across, i / across);
        }
        ColumnConstraints even = new ColumnConstraints();
        even.setPercentWidth(100.0 / across);
        getColumnConstraints().setAll(Collections.nCopies(across, even));
        moveTo(0);
    }

    private void pressed(KeyEvent key) {
        int by = switch (key.getCode()) {
            case LEFT -> -1;
            case RIGHT -> 1;
            case UP -> -columns;
            case DOWN -> columns;
            default -> 0;
        };
        if (by != 0 || key.getCode() == KeyCode.SPACE || key.getCode() == KeyCode.ENTER) {
            key.consume();
            moveTo(cursor + by >= 0 && cursor + by < choices.length() ? cursor + by : cursor);
            if (by == 0 || holdsAChoice) {
                choose(cursor);
            }
        }
    }

    private void choose(int index) {
        moveTo(index);
        onChoice.accept(choices.charAt(index));
    }

    private void moveTo(int index) {
        Nodes.mark(getChildren().get(cursor), "cursor", false);
        cursor = index;
        Nodes.mark(getChildren().get(cursor), "cursor", true);
        setAccessibleText(name.apply(choices.charAt(cursor)));
    }
}
