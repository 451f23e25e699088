package parlour.games.dice.ui;

import java.util.List;
import java.util.stream.IntStream;
import javafx.animation.FadeTransition;
import javafx.animation.Interpolator;
import javafx.animation.ParallelTransition;
import javafx.animation.TranslateTransition;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Ellipse;
import javafx.scene.shape.Rectangle;
import javafx.util.Duration;
import parlour.games.dice.engine.PushRound;

/** The pot as stacks of coins, 150 by 110 units. A lost pot falls off the table, and a banked one flies to its owner. */
public final class Pot extends Group {
    private static final int POINTS_A_COIN = 25;
    private static final int STACKS = 4;
    private static final int MOST_COINS = 48;
    private static final Duration LEAVING = Duration.millis(550);

    private final Group coins = new Group();

    public Pot() {
        Ellipse dish = new Ellipse(75, 98, 76, 13);
        dish.getStyleClass().add("pot-dish");
        getChildren().addAll(dish, coins);
    }

    void show(int points) {
        coins.getChildren().setAll(coins(points));
    }

    /** Moves off the coins of a pot that has just been emptied. */
    void empty(PushRound round, double speed) {
        boolean lost = round.result() == PushRound.Result.LOST;
        List<Node> leaving = coins(round.pot());
        for (int i = 0; i < leaving.size(); i++) {
            Node coin = leaving.get(i);
            TranslateTransition move = new TranslateTransition(LEAVING);
            move.setByX(lost ? 14 * (i % 7 - 3) : round.mover().pick(-260, 60));
            move.setByY(lost ? 70 + 9 * (i % 5) : -130);
            move.setInterpolator(Interpolator.EASE_IN);
            FadeTransition fade = new FadeTransition(LEAVING);
            fade.setToValue(0);
            fade.setInterpolator(Interpolator.EASE_IN);
            ParallelTransition flight = new ParallelTransition(coin, move, fade);
            flight.setDelay(Duration.millis(6.0 * (leaving.size() - i)));
            flight.setRate(speed);
            flight.setOnFinished(event -> getChildren().remove(coin));
            getChildren().add(coin);
            flight.play();
        }
    }

    private static List<Node> coins(int points) {
        return IntStream.range(0, Math.min(MOST_COINS, (points + POINTS_A_COIN - 1) / POINTS_A_COIN))
                .<Node>mapToObj(Pot::coin)
                .toList();
    }

    private static Node coin(int number) {
        int level = number / STACKS;
        // From the middle outward, and never quite straight.
        int stack = List.of(1, 2, 0, 3).get(number % STACKS);
        Rectangle coin = new Rectangle(10 + 33 * stack + (number * 7 % 5) - 2, 92 - 7.5 * level, 31, 8);
        coin.setArcWidth(10);
        coin.setArcHeight(8);
        coin.getStyleClass().add("coin");
        return coin;
    }
}
