package parlour.audio;

/** A tune being played, a bar at a time. The last bar rings on into the first like any other, so the loop has no seam. */
final class TunePlayer {
    private final Arrangement arrangement;
    private final SoundingNotes voices = new SoundingNotes();
    private final Echo echo;
    private int nextBar;
    private int framesToNextBar;

    TunePlayer(Arrangement arrangement) {
        this.arrangement = arrangement;
        echo = new Echo(arrangement.barFrames() * 3 / 16, arrangement.echo());
    }

    /** Replaces the block's samples with the next ones. */
    void render(Block block) {
        if (framesToNextBar < Block.FRAMES) {
            startBar();
        }
        framesToNextBar -= Block.FRAMES;
        voices.render(block);
        echo.apply(block);
    }

    private void startBar() {
        for (Part part : arrangement.parts()) {
            for (Note note : part.bar(nextBar, arrangement.barFrames())) {
                voices.start(note.later(framesToNextBar), part.pan());
            }
        }
        nextBar = (nextBar + 1) % arrangement.bars();
        framesToNextBar += arrangement.barFrames();
    }
}
