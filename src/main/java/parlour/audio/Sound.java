package parlour.audio;

/** What a game asks of the sound system. No call waits or fails, whatever the state of the device. */
public interface Sound {
    Sound SILENT = new Sound() {
        @Override
        public void play(Effect effect, double pan) {}

        @Override
        public void music(Tune tune) {}

        @Override
        public void stopMusic() {}
    };

    /** Plays an effect somewhere from -1 (left) to 1 (right). */
    void play(Effect effect, double pan);

    default void play(Effect effect) {
        play(effect, 0);
    }

    /** Loops a tune. Asking for the one that is playing changes nothing. */
    void music(Tune tune);

    /** Fades the music quickly. If the same tune is asked for next, it carries on from here. */
    void stopMusic();

    /** A game is about to make sounds, so it is worth opening the device ahead of the first. */
    default void prepare() {}
}
