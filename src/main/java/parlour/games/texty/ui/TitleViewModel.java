package parlour.games.texty.ui;

import parlour.games.texty.picture.Grid;
import parlour.games.texty.picture.TitleBlocks;
import parlour.ui.Preferences;
import parlour.words.Words;

/** The title page, whose blocks drift until they are gathered into the game's name. */
final class TitleViewModel {
    static final int FRAME_MILLIS = 33;
    private static final int INTRO_FRAMES = 36;

    private final TitleBlocks blocks;
    private final Preferences preferences;
    private int introFramesLeft;

    TitleViewModel(long seed, Preferences preferences) {
        this.preferences = preferences;
        blocks = new TitleBlocks(ScreenLayout.COLUMNS, ScreenLayout.ROWS - 2, seed);
    }

    /** The player has already chosen to play, so the title gathers and ends by itself. */
    void beginIntro() {
        blocks.gather();
        introFramesLeft = INTRO_FRAMES;
    }

    boolean gathered() {
        return blocks.gathered();
    }

    void gather() {
        blocks.gather();
        settleIfMotionIsReduced();
    }

    void scatter() {
        introFramesLeft = 0;
        blocks.scatter();
        settleIfMotionIsReduced();
    }

    /** Moves on a frame, and says whether that ended the intro. */
    boolean step() {
        blocks.step();
        return introFramesLeft > 0 && --introFramesLeft == 0;
    }

    Grid grid(Words words) {
        return ScreenLayout.titlePage(blocks, words);
    }

    private void settleIfMotionIsReduced() {
        if (preferences.reducedMotion()) {
            blocks.settle();
        }
    }
}
