package parlour.ui.trouble;

import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Stage;
import parlour.ui.controls.Magnifier;

/** A small window over the main one, in its theme: a heading, some paragraphs and a row of buttons. */
final class TroubleDialog {
    private final Stage stage = new Stage();
    private final VBox text = new VBox();
    private final HBox buttons = new HBox();

    TroubleDialog(Stage owner, String title) {
        Label heading = new Label(title);
        heading.getStyleClass().add("heading");
        text.getStyleClass().add("paragraphs");
        buttons.getStyleClass().add("choices");
        VBox root = new VBox(heading, text, buttons);
        root.getStyleClass().add("trouble");
        Scene scene = new Scene(Magnifier.enlarged(root, owner));
        if (owner.getScene() != null) {
            scene.getStylesheets().addAll(owner.getScene().getStylesheets());
        }
        scene.getStylesheets()
                .add(Objects.requireNonNull(TroubleDialog.class.getResource("trouble.css"))
                        .toExternalForm());
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                stage.hide();
            }
        });
        stage.initOwner(owner);
        stage.initModality(Modality.WINDOW_MODAL);
        stage.getIcons().addAll(owner.getIcons());
        stage.setTitle(owner.getTitle());
        stage.setResizable(false);
        stage.setScene(scene);
    }

    void paragraph(String words) {
        Label label = new Label(words);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        add(label);
    }

    void add(Node node) {
        text.getChildren().add(node);
    }

    void choice(String label, Runnable action) {
        Button button = new Button(label);
        button.setOnAction(event -> {
            stage.hide();
            action.run();
        });
        buttons.getChildren().add(button);
    }

    /** Adds the harmless choice, which Enter and Esc also make, and shows the dialog without waiting for it. */
    void show(String dismiss) {
        Button button = new Button(dismiss);
        button.getStyleClass().add("accent");
        button.setDefaultButton(true);
        button.setOnAction(event -> stage.hide());
        buttons.getChildren().add(button);
        button.requestFocus();
        stage.show();
    }

    boolean showing() {
        return stage.isShowing();
    }
}
