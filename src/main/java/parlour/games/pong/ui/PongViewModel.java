package parlour.games.pong.ui;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.gamepad.PadControl;
import parlour.games.pong.engine.Ball;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongEvent;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.engine.Steer;
import parlour.games.pong.ui.paint.CourtState;
import parlour.match.MatchRunner;
import parlour.system.SystemKeys;
import parlour.ui.input.KeyBinding;
import parlour.ui.input.SeatControls;
import parlour.ui.play.MatchViewModel;
import parlour.ui.play.Playback;
import parlour.words.Words;

/** Runs a match of Pong from the window's frames and people's actions. In a replay it only watches. */
final class PongViewModel implements SeatControls<PongAction> {
    /** What the court is doing. */
    enum Phase {
        COUNTDOWN,
        PLAYING,
        PAUSED,
        /** The winning point is being shown again. */
        REPLAYING,
        OVER,
        WATCHING
    }

    private static final int TICKS_PER_COUNT = 50;
    private static final double LONGEST_FRAME_SECONDS = 0.05;

    private final MatchViewModel<PongSetup, Steer, PongEngine> match;
    private final Words words;
    private final KeysViewModel keySettings;
    private final Soundtrack soundtrack;
    private final ScoreboardViewModel scoreboard;
    private final WinningPoint winningPoint = new WinningPoint();
    private final TickClock clock = new TickClock();
    private final Map<Seat, BatControls> bats = new EnumMap<>(Seat.class);
    private final MatchRunner<PongSetup, Steer, PongEngine> runner;
    private final ReadOnlyObjectWrapper<Phase> phase = new ReadOnlyObjectWrapper<>(Phase.PAUSED);
    private final ReadOnlyIntegerWrapper count = new ReadOnlyIntegerWrapper();
    private final ReadOnlyObjectWrapper<CourtFrame> frame = new ReadOnlyObjectWrapper<>();
    private final BooleanBinding running = phase.isEqualTo(Phase.COUNTDOWN).or(phase.isEqualTo(Phase.PLAYING));
    private final List<PongEvent> undrawn = new ArrayList<>();
    private int ticksToWait;
    private long lastFrame;

    PongViewModel(MatchViewModel<PongSetup, Steer, PongEngine> match, KeysViewModel keySettings) {
        this.match = match;
        this.keySettings = keySettings;
        words = match.words();
        soundtrack = new Soundtrack(match.preferences().sound(), setup().mode());
        match.lineup().people().forEach(seat -> bats.put(seat, new BatControls(seat, engine())));
        runner = new MatchRunner<>(match.current(), bats);
        scoreboard = new ScoreboardViewModel(match);
        match.listen(event -> hear((PongEvent) event));
        match.onJump(this::jumped);
        count.subscribe(number -> soundtrack.count(number.intValue()));
        match.playback().ifPresentOrElse(this::watch, this::begin);
        jumped();
    }

    MatchViewModel<?, ?, ?> match() {
        return match;
    }

    PongSetup setup() {
        return match.current().header().setup();
    }

    ScoreboardViewModel scoreboard() {
        return scoreboard;
    }

    KeysViewModel keySettings() {
        return keySettings;
    }

    ReadOnlyObjectProperty<Phase> phaseProperty() {
        return phase.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<CourtFrame> frameProperty() {
        return frame.getReadOnlyProperty();
    }

    /** The number of the countdown to play or to a lone ball's serve, or 0. */
    ReadOnlyIntegerProperty countProperty() {
        return count.getReadOnlyProperty();
    }

    /** Whether people are at the bats. */
    BooleanBinding running() {
        return running;
    }

    /** Whether it needs {@link #nextFrame} at each of the window's frames. A paused game costs nothing. */
    ObservableValue<Boolean> moving() {
        return match.playback().map(Playback::playing).orElse(running.or(phase.isEqualTo(Phase.REPLAYING)));
    }

    /** Only someone who plays alone or against the computer has the mouse. */
    Optional<Seat> mouseSeat() {
        return match.live() && bats.size() == 1 ? bats.keySet().stream().findFirst() : Optional.empty();
    }

    List<KeyBinding> keys() {
        if (phase.get() == Phase.REPLAYING) {
            return List.of(KeyBinding.of("Esc", "", this::skipReplay), KeyBinding.anyKey(this::skipReplay));
        }
        if (!match.inPlay().getValue()) {
            return match.keys();
        }
        return KeyBinding.join(
                keySettings.batKeys(match.lineup().people(), setup().limit().x() > 0, this).stream()
                        // Under the pause menu they are only listed, and the arrows move between its buttons.
                        .map(key -> running.get() ? key : key.onlyListed())
                        .toList(),
                List.of(
                        KeyBinding.of("Esc", words.say("move.PAUSE"), () -> stopOrGoOn(PongAction.PAUSE))
                                .onPad(PadControl.START)
                                .hinted(),
                        keySettings.binding(KeySetting.PAUSE, this),
                        keySettings.binding(KeySetting.LEAVE, this),
                        KeyBinding.listed(words.say("key.fullScreen"), SystemKeys.CURRENT.fullScreen())
                                .hinted(),
                        // No key may wander off and move the focus during play.
                        KeyBinding.anyKey(() -> {}).when(running.get())));
    }

    @Override
    public void act(Seat seat, PongAction action, double amount) {
        if (action != PongAction.PAUSE && action != PongAction.LEAVE) {
            if (running.get() && bats.containsKey(seat)) {
                bats.get(seat).act(action, amount);
            }
        } else if (amount > 0) {
            stopOrGoOn(action);
        }
    }

    void nextFrame(long nanos) {
        for (int due = clock.due(nanos); due > 0 && running.get(); due--) {
            tick();
        }
        double seconds = Math.min(LONGEST_FRAME_SECONDS, (nanos - lastFrame) / 1e9) * match.speed();
        lastFrame = nanos;
        if (phase.get() == Phase.REPLAYING) {
            winningPoint
                    .advance(seconds)
                    .ifPresentOrElse(
                            moment -> frame.set(new CourtFrame(moment, seconds * WinningPoint.SPEED, List.of(), false)),
                            this::finish);
        } else {
            scoreboard.dropOldNews();
            draw(match.preferences().reducedMotion() ? 0 : seconds, false);
        }
    }

    /** On the court, it pauses play or skips the slow replay. */
    void click() {
        if (phase.get() == Phase.REPLAYING) {
            skipReplay();
        } else {
            pause();
        }
    }

    void pause() {
        bats.values().forEach(BatControls::letGo);
        if (running.get()) {
            count.set(0);
            phase.set(Phase.PAUSED);
            match.current().flush();
        }
    }

    void resume() {
        if (phase.get() == Phase.PAUSED) {
            clock.stop();
            waitFor(3 * TICKS_PER_COUNT);
        }
    }

    /** The music plays from now on, whenever the court moves. Unsubscribing stops it. */
    Subscription playMusic() {
        return moving().subscribe(soundtrack::music).and(() -> soundtrack.music(false));
    }

    private PongEngine engine() {
        return match.current().engine();
    }

    private void begin() {
        match.overProperty().subscribe((before, over) -> phase.set(Phase.OVER));
        // A first serve that waits brings its own countdown.
        boolean ownCountdown =
                match.current().steps() == 0 && engine().balls().get(0).waiting() > 0;
        waitFor(ownCountdown ? 0 : 3 * TICKS_PER_COUNT);
    }

    private void watch(Playback playback) {
        phase.set(Phase.WATCHING);
        playback.step().subscribe((before, now) -> {
            if (!playback.playing().getValue()) {
                draw(0, false);
            }
        });
    }

    private void stopOrGoOn(PongAction action) {
        if (running.get()) {
            // The key for leaving is next to a bat's, so its first press only pauses.
            pause();
        } else if (action == PongAction.PAUSE) {
            resume();
        } else {
            match.leave();
        }
    }

    private void tick() {
        if (ticksToWait > 0) {
            // A tap during the countdown is used up, and a held key has its run-up.
            bats.values().forEach(BatControls::nextInput);
            waitFor(ticksToWait - 1);
        } else {
            runner.step();
            count.set(serveCount());
            winningPoint.record(engine());
            if (!match.current().over()) {
                return;
            }
            // A match that has filled up has no winning point, and Classic keeps to what it always was.
            if (winningPoint.isRecorded()
                    && engine().outcome().isPresent()
                    && setup().mode() != Mode.CLASSIC
                    && !match.preferences().reducedMotion()) {
                phase.set(Phase.REPLAYING);
                scoreboard.showReplaying(true);
                jumped();
            } else {
                match.catchUp();
            }
        }
    }

    private void skipReplay() {
        if (winningPoint.maySkip()) {
            finish();
        }
    }

    private void finish() {
        scoreboard.showReplaying(false);
        match.catchUp();
    }

    private void hear(PongEvent event) {

        if (!match.preferences().reducedMotion()) {
            undrawn.add(event);
        }
        soundtrack.hear(event, engine());
        if (!match.live() || !match.current().over()) {
            match.catchUp();
        }
    }

    private void jumped() {
        undrawn.clear();
        draw(0, true);
    }

    private void draw(double seconds, boolean jumped) {
        double blend = match.playback().map(Playback::blend).orElse(phase.get() == Phase.PLAYING ? clock.blend() : 1);
        frame.set(new CourtFrame(CourtState.of(engine(), blend), seconds, List.copyOf(undrawn), jumped));
        undrawn.clear();
    }

    /** Counts 3, 2, 1 to a serve while no other ball is in play. */
    private int serveCount() {
        int wait = engine().balls().stream().mapToInt(Ball::waiting).min().orElse(0);
        int whole = setup().tuning().serveTicks() * (engine().score().equals(Score.NIL) ? 2 : 1);
        return wait == 0 || match.current().over() ? 0 : Math.min(3, (3 * wait - 1) / whole + 1);
    }

    private void waitFor(int ticks) {
        ticksToWait = ticks;
        count.set((ticks + TICKS_PER_COUNT - 1) / TICKS_PER_COUNT);
        phase.set(ticks > 0 ? Phase.COUNTDOWN : Phase.PLAYING);
    }
}
