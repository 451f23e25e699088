package parlour.games.rps.bot.oracle;

/** Turns the experts' leanings into one forecast, and learns whom to believe. */
interface ForecastMixer {
    /** The chance of each throw. The array is the mixer's own, and is good until the next call. */
    double[] mix(double[][] leans);

    /** Follows {@link #mix}, with the same leanings. */
    void learn(double[][] leans, int theirs);

    /** How far an expert's leaning moves the forecast, near even chances. */
    double weight(int expert);
}
