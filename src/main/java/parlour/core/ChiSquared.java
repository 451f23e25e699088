package parlour.core;

/** Pearson's test of whether counts stray from their chances further than luck explains. */
public final class ChiSquared {
    private ChiSquared() {}

    /** The chance that luck alone gives a statistic at least this large. */
    public static double tail(double statistic, int degrees) {
        if (degrees < 1 || Double.isNaN(statistic)) {
            throw new IllegalArgumentException(
                    "No test has " + degrees + " degrees of freedom and a statistic of " + statistic);
        }
        if (statistic <= 0) {
            return 1;
        }
        if (Double.isInfinite(statistic)) {
            return 0;
        }
        // Every two degrees add one term, x^a e^-x / Γ(a + 1). It is kept as a logarithm, since e^-x underflows first.
        double x = statistic / 2;
        boolean odd = degrees % 2 == 1;
        double sum = odd ? tailOfOneDegree(x) : 0;
        double logTerm = odd ? logHalfTerm(x) : -x;
        for (int twiceA = degrees % 2; twiceA < degrees; twiceA += 2) {
            sum += StrictMath.exp(logTerm);
            logTerm += StrictMath.log(x / (twiceA / 2.0 + 1));
        }
        return Math.min(1, sum);
    }

    /** The complementary error function of √x: by its series near zero, and by its continued fraction beyond. */
    private static double tailOfOneDegree(double x) {
        double first = StrictMath.exp(logHalfTerm(x));
        if (x < 4) {
            double below = 0;
            double term = first;
            for (int n = 1; n <= 40; n++) {
                below += term;
                term *= x / (n + 0.5);
            }
            return 1 - below;
        }
        double fraction = 0;
        for (int n = 40; n >= 1; n--) {
            fraction = n * (n - 0.5) / (x + 2 * n + 0.5 - fraction);
        }
        return first / 2 / (x + 0.5 - fraction);
    }

    private static double logHalfTerm(double x) {
        return StrictMath.log(4 * x / Math.PI) / 2 - x;
    }
}
