package parlour.audio;

/** One note of an effect or a bar. Its start and length are in frames; it rings on for its timbre's release. */
record Note(Timbre timbre, double level, double hertz, int start, int length) {
    Note later(int frames) {
        return new Note(timbre, level, hertz, start + frames, length);
    }

    Note detuned(double cents) {
        return new Note(timbre, level, hertz * Math.pow(2, cents / 1200), start, length);
    }
}
