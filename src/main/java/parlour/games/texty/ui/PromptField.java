package parlour.games.texty.ui;

import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Skin;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.TextFieldSkin;
import javafx.scene.input.KeyEvent;

/** The real text control on the grid's prompt row. */
final class PromptField extends TextField {
    PromptField(TextyViewModel model) {
        PromptViewModel prompt = model.prompt();
        setId("prompt");
        getStyleClass().setAll("prompt");
        setAccessibleText(model.match().words().say("prompt.name"));
        textProperty().bindBidirectional(prompt.textProperty());
        setOnAction(event -> model.enter());
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.isShiftDown() || event.isControlDown() || event.isAltDown()) {
                return;
            }
            switch (event.getCode()) {
                case UP -> prompt.recall(-1);
                case DOWN -> prompt.recall(1);
                case TAB -> prompt.complete();
                default -> {
                    return;
                }
            }
            end();
            event.consume();
        });
    }

    @Override
    protected Skin<?> createDefaultSkin() {
        Skin<?> skin = new TextFieldSkin(this) {
            @Override
            public void setCaretAnimating(boolean animating) {
                // A blinking caret is a running animation, which would wake an idle room sixty times a second.
            }
        };
        // Left alone, a caret that has never blinked stays hidden. It is the one path whose opacity is bound.
        lookupAll("Path").stream()
                .map(Node::opacityProperty)
                .filter(opacity -> opacity.isBound())
                .forEach(opacity ->
                        opacity.bind(Bindings.when(focusedProperty()).then(1.0).otherwise(0.0)));
        return skin;
    }
}
