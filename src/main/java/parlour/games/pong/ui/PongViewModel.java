package parlour.games.pong.ui;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.games.pong.engine.Ball;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongEvent;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.engine.Steer;
import parlour.match.Match;
import parlour.match.MatchRunner;
import parlour.ui.KeyHint;
import parlour.ui.play.MatchViewModel;
import parlour.ui.play.Playback;
import parlour.words.Words;

/** Runs a match of Pong from frames, keys and the mouse. In a replay it only watches. */
final class PongViewModel {
    /** What the court is doing. */
    enum Phase {
        COUNTDOWN,
        PLAYING,
        PAUSED,
        OVER,
        WATCHING
    }

    private static final int TICKS_PER_COUNT = 50;

    private final MatchViewModel<PongSetup, Steer, PongEngine> table;
    private final Match<PongSetup, Steer, PongEngine> match;
    private final PongEngine engine;
    private final KeysViewModel keys;
    private final TickClock ticker = new TickClock();
    private final Map<Seat, BatControls> hands = new EnumMap<>(Seat.class);
    private final MatchRunner<PongSetup, Steer, PongEngine> runner;
    private final ReadOnlyObjectWrapper<Phase> phase = new ReadOnlyObjectWrapper<>(Phase.PAUSED);
    private final ReadOnlyIntegerWrapper count = new ReadOnlyIntegerWrapper();
    private int ticksToWait;
    private @Nullable Seat lastScorer;

    PongViewModel(MatchViewModel<PongSetup, Steer, PongEngine> table, KeysViewModel keys) {
        this.table = table;
        this.keys = keys;
        match = table.match();
        engine = match.engine();
        people().forEach(seat -> hands.put(seat, new BatControls(seat, engine)));
        runner = new MatchRunner<>(match, hands);
        match.listen(event -> {
            if (event instanceof PongEvent.Point point) {
                lastScorer = point.scorer();
            }
            table.catchUp();
        });
        if (table.playback().isPresent()) {
            phase.set(Phase.WATCHING);
            return;
        }
        table.overProperty().addListener((source, before, over) -> phase.set(Phase.OVER));
        // A first serve that waits brings its own countdown.
        boolean ownCountdown = match.steps() == 0 && engine.balls().get(0).waiting() > 0;
        waitFor(ownCountdown ? 0 : 3 * TICKS_PER_COUNT);
    }

    MatchViewModel<PongSetup, Steer, PongEngine> table() {
        return table;
    }

    PongEngine engine() {
        return engine;
    }

    KeysViewModel keys() {
        return keys;
    }

    ReadOnlyObjectProperty<Phase> phaseProperty() {
        return phase.getReadOnlyProperty();
    }

    /** The number of the countdown to play or to a lone ball's serve, or 0. */
    ReadOnlyIntegerProperty countProperty() {
        return count.getReadOnlyProperty();
    }

    /** "Match point" and whose, or an empty string. */
    ObservableValue<String> callout() {
        return table.scoreProperty()
                .map(score -> engine.matchPoint()
                        .map(seat -> table.words().say("matchPoint", table.name(seat)))
                        .orElse(""));
    }

    /** The latest point and the score, for a screen reader. */
    ObservableValue<String> spoken() {
        return table.scoreProperty().map(score -> {
            Words words = table.words();
            String standing =
                    words.say("court.score", table.name(Seat.ONE), score.one(), table.name(Seat.TWO), score.two());
            return lastScorer == null
                    ? words.say("court", standing)
                    : words.say("court.point", table.name(lastScorer), standing);
        });
    }

    String records() {
        return table.words()
                .say(
                        "records",
                        engine.longestRally(),
                        (double) engine.fastestBall()
                                * Field.UNIT
                                / Field.TICKS_PER_SECOND
                                / engine.setup().tuning().serveSpeed());
    }

    List<KeyHint> hints() {
        List<KeyHint> hints =
                new ArrayList<>(keys.hints(people(), engine.setup().limit().x() > 0));
        hints.add(new KeyHint(
                List.of(table.words().say("key.escape")), table.words().say("move.PAUSE")));
        hints.add(new KeyHint(List.of("F11"), table.words().say("fullScreen")));
        return hints;
    }

    boolean running() {
        return phase.get() == Phase.COUNTDOWN || phase.get() == Phase.PLAYING;
    }

    /** Where to draw between the last two ticks, from 0 to 1. */
    double blend() {
        return table.playback().map(Playback::blend).orElse(phase.get() == Phase.PLAYING ? ticker.blend() : 1);
    }

    void frame(long nanos) {
        for (int due = ticker.due(nanos); due > 0 && running(); due--) {
            if (ticksToWait > 0) {
                hands.values().forEach(BatControls::steer);
                waitFor(ticksToWait - 1);
            } else {
                runner.step();
                count.set(serveCount());
                // A match can fill up in a tick that has no event.
                if (match.over()) {
                    table.catchUp();
                }
            }
        }
    }

    /** Says whether the key did anything. */
    boolean press(String key) {
        KeySetting action = keys.action(key).orElse(null);
        if (action == null || !(running() || (phase.get() == Phase.PAUSED && action.hand == KeySetting.Hand.ANYONE))) {
            return false;
        }
        if (action.hand != KeySetting.Hand.ANYONE) {
            handsFor(action).ifPresent(person -> person.press(action));
        } else if (running()) {
            // Q is next to A, so the first press only pauses.
            pause();
        } else if (action == KeySetting.PAUSE) {
            resume();
        } else {
            table.leave();
        }
        return true;
    }

    void release(String key) {
        keys.action(key).ifPresent(action -> handsFor(action).ifPresent(person -> person.release(action)));
    }

    /** The mouse steers for a lone player. The place is in court units. */
    void point(double sideways, double y) {
        if (running()) {
            lone().ifPresent(person -> person.point(sideways, y));
        }
    }

    void pause() {
        hands.values().forEach(BatControls::letGo);
        if (running()) {
            count.set(0);
            phase.set(Phase.PAUSED);
            match.flush();
        }
    }

    void resume() {
        if (phase.get() == Phase.PAUSED) {
            ticker.stop();
            waitFor(3 * TICKS_PER_COUNT);
        }
    }

    private List<Seat> people() {
        return match.header().lineup().people();
    }

    private Optional<BatControls> lone() {
        return hands.size() == 1 ? hands.values().stream().findFirst() : Optional.empty();
    }

    /** A lone player may use any of the keys. */
    private Optional<BatControls> handsFor(KeySetting action) {
        return lone().or(() -> hands.keySet().stream()
                .filter(seat -> KeySetting.Hand.of(seat) == action.hand)
                .findFirst()
                .map(hands::get));
    }

    /** Counts 3, 2, 1 to a serve while no other ball is in play. */
    private int serveCount() {
        int wait = Integer.MAX_VALUE;
        for (Ball ball : engine.balls()) {
            wait = Math.min(wait, ball.waiting());
        }
        int whole = engine.setup().tuning().serveTicks() * (engine.score().equals(Score.NIL) ? 2 : 1);
        return wait == 0 || match.over() ? 0 : Math.min(3, (3 * wait - 1) / whole + 1);
    }

    private void waitFor(int ticks) {
        ticksToWait = ticks;
        count.set((ticks + TICKS_PER_COUNT - 1) / TICKS_PER_COUNT);
        phase.set(ticks > 0 ? Phase.COUNTDOWN : Phase.PLAYING);
    }
}
