package parlour.games.texty.ui;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import parlour.core.Event;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.narration.Conversation;
import parlour.games.texty.narration.Reply;
import parlour.games.texty.picture.Grid;
import parlour.games.texty.picture.Pose;
import parlour.games.texty.picture.RoomPicture;
import parlour.games.texty.text.Line;
import parlour.ui.MatchOwner;
import parlour.ui.input.KeyBinding;
import parlour.ui.play.MatchViewModel;
import parlour.words.Words;

/**
 * A run as it is shown. Its screens stack: the title, the room, and the map over that. It keeps no clock: the view draws
 * {@link #grid}, waits {@link #millisToNextFrame} and calls {@link #tick}.
 */
final class TextyViewModel {
    enum Page {
        TITLE,
        ROOM,
        MAP,
        END
    }

    private static final int ECHO = 15;

    private final MatchViewModel<TextySetup, Move, TextyEngine> match;
    private final boolean playTest;
    private final Words words;
    private final ReadOnlyObjectWrapper<Page> page = new ReadOnlyObjectWrapper<>();

    private final FrameQueue frames = new FrameQueue();
    private final MoveAnimator animator;
    private final SideViewModel side;

    private final PromptViewModel prompt;
    private final TitleViewModel title;
    private final ObservableValue<String> highlight;
    private Scrollback log;
    private Conversation conversation;
    private RoomPicture before;
    private RoomPicture room;

    private long steps;
    private int beat;

    private Runnable onChange = () -> {};

    /** A play-test has no title, and tells the goal however far into the maze it starts. */
    TextyViewModel(MatchViewModel<TextySetup, Move, TextyEngine> match, boolean playTest) {
        this.match = match;
        this.playTest = playTest;
        words = match.words();
        animator = new MoveAnimator(frames, match.preferences());
        side = new SideViewModel(match, frames);
        title = new TitleViewModel(match.current().header().seed(), match.preferences());
        match.listen(this::show);
        match.onJump(this::startHere);
        highlight = match.highlight();
        highlight.subscribe((before, now) -> onChange.run());
        startHere();
        if (page.get() == Page.TITLE) {
            beginIntro();
        }
        prompt = new PromptViewModel(typed -> conversation.completions(typed));
        // Typing ahead cuts an animation short.
        prompt.textProperty().subscribe((was, typed) -> {
            if (!typed.isEmpty()) {
                skip();
            }
        });
    }

    MatchViewModel<?, ?, ?> match() {
        return match;
    }

    PromptViewModel prompt() {
        return prompt;
    }

    ReadOnlyObjectProperty<Page> pageProperty() {
        return page.getReadOnlyProperty();
    }

    Words rules() {
        return TextyUi.rulesOf(match.current().engine().adventure(), words);
    }

    boolean isPlayTest() {
        return playTest;
    }

    ObservableValue<Boolean> takesTyping() {
        return page.map(now -> match.live() && (now == Page.ROOM || now == Page.MAP));
    }

    List<KeyBinding> keys() {
        return TextyKeys.of(this);
    }

    List<MatchOwner.NextStep> nextSteps() {
        return TextyKeys.onFunctionKeys(match.nextSteps());
    }

    /** Told whenever there is something new to draw, other than by {@link #tick}. */
    void onChange(Runnable listener) {
        onChange = listener;
    }

    /** The latest reply, as plain text. */
    String spoken() {
        return page.get() == Page.TITLE ? words.say("title.spoken") : log.reply();
    }

    /** The side panel, as plain text. */
    String spokenStatus() {
        return page.get() == Page.TITLE ? "" : side.spoken();
    }

    /** The score to beat. */
    void showBest(long score) {
        side.setBest(score);
        onChange.run();
    }

    void turnBagPage() {
        side.turnBagPage();
        onChange.run();
    }

    void click() {
        if (page.get() == Page.TITLE) {
            proceed();
        }
        skip();
    }

    /** A key on the title: the first gathers the blocks and the second starts. */
    void proceed() {
        if (title.gathered()) {
            page.set(Page.ROOM);
        } else {
            title.gather();
            frames.add(TextySounds.GATHER);
        }
        onChange.run();
    }

    /** Leaves the top screen, and from the last one the match. */
    void back() {
        skip();
        if (page.get() == Page.MAP) {
            page.set(Page.ROOM);
        } else if (page.get() == Page.ROOM && !playTest) {
            title.scatter();
            page.set(Page.TITLE);
        } else {
            match.leave();
        }
        onChange.run();
    }

    /** Plays the line that has been typed. */
    void enter() {
        skip();
        String line = prompt.submit();
        if (line.isEmpty()) {
            scroll(ScreenLayout.TEXT_ROWS - 1);
        } else if (!match.current().over()) {
            echo(line);
            Reply reply = conversation.type(line);
            page.set(reply == Reply.MAP ? Page.MAP : Page.ROOM);
            catchUp();
            onChange.run();
            if (reply == Reply.QUIT) {
                match.leave();
            }
        }
    }

    void scroll(int rows) {
        log.scroll(rows);
        onChange.run();
    }

    /** Cuts an animation short. */
    void skip() {
        if (frames.running()) {
            frames.skip();
            catchUp();
            onChange.run();
        }
    }

    /** Empty while nothing moves. */
    Optional<Integer> millisToNextFrame() {
        if (frames.running()) {
            return frames.millis().map(millis -> (int) (millis / match.speed()));
        }
        if (match.preferences().reducedMotion() || page.get() == Page.MAP || page.get() == Page.END) {
            return Optional.empty();
        }
        return Optional.of(page.get() == Page.TITLE ? TitleViewModel.FRAME_MILLIS : RoomPicture.BEAT_MILLIS);
    }

    void tick() {
        if (frames.running()) {
            frames.advance();
            catchUp();
        } else if (page.get() == Page.TITLE) {
            if (title.step()) {
                page.set(Page.ROOM);
            }
        } else {
            beat++;
        }
    }

    Grid grid() {
        return page.get() == Page.TITLE ? title.grid(words) : layout();
    }

    /** Plays the sounds that are due. The match is over only once its last move has been seen. */
    void catchUp() {
        frames.takeSound().ifPresent(match.preferences().sound()::play);
        if (!frames.running() && match.current().over()) {
            page.set(Page.END);
            match.catchUp();
        }
    }

    private void beginIntro() {
        if (match.preferences().reducedMotion()) {
            page.set(Page.ROOM);
        } else {
            title.beginIntro();
        }
    }

    /** Shows the match as it stands, with nothing of how it came there. */
    private void startHere() {
        frames.skip();
        frames.takeSound();
        log = new Scrollback(ScreenLayout.TEXT_WIDTH, ScreenLayout.TEXT_ROWS, () -> conversation.endsWithAChoice());
        room = look();
        before = room;
        side.beginMove();
        steps = match.current().steps();
        page.set(match.live() && !playTest ? Page.TITLE : Page.ROOM);
        // It listens after this model does, so that a replay's move begins its own reply.
        conversation = new Conversation(match.current(), words, line -> frames.then(() -> log.add(line)));
        if (playTest) {
            conversation.openAfresh();
        } else if (!match.current().over()) {
            conversation.open();
        }
        catchUp();
        onChange.run();
    }

    private void show(Event event) {
        long now = match.current().steps();
        if (now != steps) {
            steps = now;
            before = room;
            room = look();
            frames.skip();
            side.beginMove();
            if (!match.live()) {
                // Stepping a replay plays many moves at once, and only the last is shown.
                frames.takeSound();
                match.current().engine().lastMove().ifPresent(move -> echo(move.command()));
            }
        }
        animator.animate(event, before, room);
        frames.then(() -> side.show(event));
        onChange.run();
    }

    private void echo(String line) {
        log.beginReply();
        log.add(Line.literal(ECHO, "> " + line));
    }

    private RoomPicture look() {
        return new RoomPicture(
                match.current().engine().sight(),
                match.current().header().setup().sprites(),
                words);
    }

    private Grid layout() {
        TextyEngine engine = match.current().engine();
        ScreenLayout layout = new ScreenLayout();
        layout.heading(match.current().header().setup().difficulty(), match.goal(), words);
        if (page.get() == Page.ROOM) {
            layout.picture(frames.picture().orElseGet(() -> room.draw(beat, Pose.IDLE)));
            layout.doors((frames.running() ? before : room).sight().doors(), words);
        } else {
            layout.map(engine.chart(), engine.adventure() && page.get() == Page.MAP, words);
        }
        layout.side(
                page.get() == Page.END ? side.atTheEnd(highlight.getValue(), conversation.figures()) : side.inPlay());
        layout.text(log.visible());
        if (match.live()) {
            layout.keys(words.say("keys." + (playTest && page.get() == Page.ROOM ? "practice" : page.get())));
            if (page.get() != Page.END) {
                layout.prompt();
            }
        }
        if (log.rowsBelow() > 0) {
            layout.more(words.say("text.more"));
        }
        return layout.grid();
    }
}
