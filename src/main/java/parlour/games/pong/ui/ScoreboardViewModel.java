package parlour.games.pong.ui;

import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.games.pong.engine.Ball;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongEvent;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.engine.Steer;
import parlour.ui.play.MatchViewModel;
import parlour.words.Words;

/** The words over the court: the scores, what is played for, the rally and whatever has just happened. */
final class ScoreboardViewModel {
    /** A shorter rally is not worth counting. */
    private static final int LEAST_RALLY = 3;

    private static final int NEWS_TICKS = 2 * Field.TICKS_PER_SECOND;

    private final MatchViewModel<PongSetup, Steer, PongEngine> match;
    private final Words words;
    private final boolean survival;
    private final StringProperty rally = new SimpleStringProperty("");
    private final StringProperty callout = new SimpleStringProperty("");
    private final StringProperty spoken = new SimpleStringProperty("");
    private final ObjectProperty<Score> score = new SimpleObjectProperty<>(Score.NIL);
    private final LongProperty best = new SimpleLongProperty();
    private String news = "";
    private long newsUntil;

    ScoreboardViewModel(MatchViewModel<PongSetup, Steer, PongEngine> match) {
        this.match = match;
        words = match.words();
        survival = engine().setup().mode() == Mode.SURVIVAL;
        match.listen(event -> hear((PongEvent) event));
        match.onJump(this::start);
        start();
    }

    String name(Seat seat) {
        return survival && seat == Seat.TWO ? words.say("survival.lives") : match.name(seat);
    }

    ObservableValue<String> total(Seat seat) {
        return score.map(
                now -> words.number(survival && seat == Seat.TWO ? PongSetup.LIVES - now.two() : now.of(seat)));
    }

    ObservableValue<String> target() {
        int firstTo = engine().setup().firstTo();
        return best.map(record -> survival
                ? words.say("survival.target", firstTo, record)
                : firstTo == PongSetup.ENDLESS ? "" : words.say("target", firstTo));
    }

    /** Empty for a short one. */
    ObservableValue<String> rally() {
        return rally;
    }

    /** A power-up that has just been collected, else a match point, else nothing. */
    ObservableValue<String> callout() {
        return callout;
    }

    /** The latest point and the score, for a screen reader. */
    ObservableValue<String> spoken() {
        return spoken;
    }

    void showBest(long returns) {
        best.set(returns);
    }

    void showReplaying(boolean replaying) {
        callout.set(replaying ? words.say("winningPoint") : "");
    }

    /** Call at each frame. */
    void dropOldNews() {
        if (!news.isEmpty() && engine().ticks() >= newsUntil) {
            news = "";
            update();
        }
    }

    private void start() {
        news = "";
        spoken.set(words.say("court", standing()));
        update();
    }

    private void hear(PongEvent event) {
        if (event instanceof PongEvent.Collect collect) {
            news = words.say(
                    "collected." + collect.powerUp(),
                    match.name(collect.by()),
                    match.name(collect.by().other()));
            newsUntil = engine().ticks() + NEWS_TICKS;
        } else if (event instanceof PongEvent.Point point) {
            spoken.set(survival ? standing() : words.say("court.point", match.name(point.scorer()), standing()));
        }
        update();
    }

    private void update() {
        score.set(engine().score());
        int hits = engine().balls().stream().mapToInt(Ball::hits).max().orElse(0);
        rally.set(survival || hits < LEAST_RALLY ? "" : words.say("rally", hits));
        callout.set(
                !news.isEmpty()
                        ? news
                        : engine().matchPoint()
                                .map(seat -> words.say("matchPoint", match.name(seat)))
                                .orElse(""));
    }

    private String standing() {
        Score now = engine().score();
        return words.say(
                "court.score",
                name(Seat.ONE),
                now.one(),
                name(Seat.TWO),
                survival ? PongSetup.LIVES - now.two() : now.two());
    }

    private PongEngine engine() {
        return match.current().engine();
    }
}
