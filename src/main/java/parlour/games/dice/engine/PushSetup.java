package parlour.games.dice.engine;

/** A race to this score. The best play is known for any up to {@link #USUAL_TARGET}. */
public record PushSetup(int target) {
    public static final int USUAL_TARGET = 2_000;

    public PushSetup {
        if (target < Stake.STEP || target > USUAL_TARGET || target % Stake.STEP != 0) {
            throw new IllegalArgumentException("“target” must be a multiple of 10, up to " + USUAL_TARGET);
        }
    }
}
