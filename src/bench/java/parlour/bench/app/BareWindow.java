package parlour.bench.app;

import javafx.animation.AnimationTimer;
import javafx.application.Application;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.stage.Stage;

/** The baselines: a window with one label, or with the argument {@code canvas}, Pong's bare canvas. */
public final class BareWindow extends Application {
    @Override
    public void start(Stage stage) {
        stage.setScene(
                getParameters().getRaw().contains("canvas")
                        ? canvas()
                        : new Scene(new StackPane(new Label("A bare window")), 1_280, 720));
        stage.show();
    }

    /** Cleared and drawn with two bats and a ball at each frame. */
    public static Scene canvas() {
        Canvas canvas = new Canvas(1_280, 720);
        GraphicsContext pen = canvas.getGraphicsContext2D();
        new AnimationTimer() {
            @Override
            public void handle(long now) {
                double y = 360 + 300 * Math.sin(now / 1e9);
                pen.setFill(Color.BLACK);
                pen.fillRect(0, 0, 1_280, 720);
                pen.setFill(Color.WHITE);
                pen.fillRect(40, y - 50, 14, 100);
                pen.fillRect(1_226, 670 - y, 14, 100);
                pen.fillOval(632 + 560 * Math.cos(now / 7e8), y, 16, 16);
            }
        }.start();
        return new Scene(new Group(canvas));
    }
}
