package parlour.games.texty.ui;

import java.util.List;
import java.util.stream.Stream;
import parlour.core.Event;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.picture.Grid;
import parlour.games.texty.text.Line;
import parlour.games.texty.text.Span;
import parlour.ui.play.MatchViewModel;
import parlour.words.Words;

/** What the side of the screen shows of the hero. It lags the match while a move is being shown. */
final class SideViewModel {
    private final MatchViewModel<TextySetup, Move, TextyEngine> match;
    private final FrameQueue frames;
    private final Words words;

    /** As the last move left it, and as far as that move has been shown. */
    private HeroStatus settled;

    private HeroStatus hero;
    private int bagPage;
    private long best;

    SideViewModel(MatchViewModel<TextySetup, Move, TextyEngine> match, FrameQueue frames) {
        this.match = match;
        this.frames = frames;
        words = match.words();
        settled = HeroStatus.of(match.current().engine().hero());
        hero = settled;
    }

    /** The match has moved on, and what it shows now is the state before that. */
    void beginMove() {
        hero = settled;
        settled = HeroStatus.of(match.current().engine().hero());
    }

    void show(Event event) {
        hero = hero.after(event);
    }

    void turnBagPage() {
        bagPage++;
    }

    void setBest(long score) {
        best = score;
    }

    String spoken() {
        return new SidePanel(words).spoken(shownHero());
    }

    Grid inPlay() {
        TextyEngine engine = match.current().engine();
        return engine.adventure()
                ? new AdventurePanel(words).draw(shownHero(), engine.score().one(), best, engine.chart())
                : new SidePanel(words).status(shownHero(), bagPage);
    }

    Grid atTheEnd(String highlight, List<Line> figures) {
        TextyEngine engine = match.current().engine();
        Stream<Line> score = engine.adventure()
                ? Line.parse(Span.GREY, words.say("end.score", engine.score().one(), best)).stream()
                : Stream.empty();
        return new SidePanel(words)
                .ending(
                        settled,
                        match,
                        highlight,
                        Stream.concat(score, figures.stream()).toList());
    }

    private HeroStatus shownHero() {
        return frames.running() ? hero : settled;
    }
}
