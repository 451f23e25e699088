package parlour.games.pong.engine;

import parlour.core.Checksum;
import parlour.core.Seat;

/** A ball, from before its serve until it is lost. */
public final class Ball extends Body {
    /** Slopes and shares count thousandths. */
    static final int WHOLE = 1_000;

    /** Spin may bend a path this steep and no steeper, so a ball always makes headway. */
    private static final int STEEPEST = 1_300;

    /** The share of its spin that a ball keeps from one tick to the next. */
    private static final int SPIN_KEPT = 980;

    private final int[] spin;
    private int pace;
    /** How much of its pace it flies at, which a handicap lowers and a power-up raises. */
    private int share = WHOLE;

    private int waiting;
    private int hits;
    private int topSpeed;

    Ball(Tuning tuning, int waiting) {
        super(tuning.ballRadius(), tuning.ballRadius(), tuning.ballRadius());
        this.waiting = waiting;
        spin = new int[3];
    }

    Ball(Ball other) {
        super(other);
        spin = other.spin.clone();
        pace = other.pace;
        share = other.share;
        waiting = other.waiting;
        hits = other.hits;
        topSpeed = other.topSpeed;
    }

    /** The ticks until it is served; 0 once it is in play. */
    public int waiting() {
        return waiting;
    }

    /** How often it has been returned. */
    public int hits() {
        return hits;
    }

    /** How far it moves in a tick, along its path. */
    public int speed() {
        return length(speed(Dim.X), speed(Dim.Y), speed(Dim.Z));
    }

    /** Its greatest speed so far, in court units a second. */
    public int topSpeed() {
        return Math.max(topSpeed, (speed() * Field.TICKS_PER_SECOND + Field.UNIT / 2) / Field.UNIT);
    }

    /** Whose end it is flying toward. */
    public Seat toward() {
        return speed(Dim.X) < 0 ? Seat.ONE : Seat.TWO;
    }

    int pace() {
        return pace;
    }

    int share() {
        return share;
    }

    /** The furthest that it can move in a tick. */
    int reach() {
        return (int) ((long) pace * share / WHOLE);
    }

    void flyAt(int newShare) {
        if (newShare != share) {
            share = newShare;
            head(speed(Dim.X), speed(Dim.Y), speed(Dim.Z));
        }
    }

    /** Another ball from the same place, clearly apart from this one's path. */
    Ball split() {
        Ball twin = new Ball(this);
        int along = Math.abs(speed(Dim.X));
        twin.head(speed(Dim.X), speed(Dim.Y) + (speed(Dim.Y) > 0 ? -along : along) / 2, 0);
        return twin;
    }

    /** Says whether the wait has just ended. */
    boolean countDown() {
        return --waiting == 0;
    }

    /** Sends it off at a pace, sloping by so many thousandths for each step along the court. */
    void launch(int newPace, int direction, int slopeY, int slopeZ) {
        pace = newPace;
        head(direction * WHOLE, slopeY, slopeZ);
    }

    /** {@code perTick} is added to its speed in that direction at each tick, and fades. */
    void spin(Dim dim, int perTick) {
        spin[index(dim)] = perTick;
    }

    void curve() {
        if (spin[1] != 0 || spin[2] != 0) {
            int steepest = (int) ((long) Math.abs(speed(Dim.X)) * STEEPEST / WHOLE);
            head(
                    speed(Dim.X),
                    Field.clamp(speed(Dim.Y) + spin[1], -steepest, steepest),
                    Field.clamp(speed(Dim.Z) + spin[2], -steepest, steepest));
            spin[1] = spin[1] * SPIN_KEPT / WHOLE;
            spin[2] = spin[2] * SPIN_KEPT / WHOLE;
        }
    }

    /** The spin turns with the ball, or it would curve straight back into what it left. */
    void rebound(Dim dim) {
        setSpeed(dim, -speed(dim));
        spin[index(dim)] /= -2;
    }

    /** Call once it has its new speed. */
    void countHit() {
        hits++;
        topSpeed = topSpeed();
    }

    @Override
    void addTo(Checksum sum) {
        super.addTo(sum);
        sum.add(hits).add(topSpeed).add(pace).add(waiting).add(spin[1]).add(spin[2]);
    }

    private void head(int x, int y, int z) {
        long length = length(x, y, z);
        setSpeed(Dim.X, (int) ((long) x * reach() / length));
        setSpeed(Dim.Y, (int) ((long) y * reach() / length));
        setSpeed(Dim.Z, (int) ((long) z * reach() / length));
    }

    private static int length(long x, long y, long z) {
        return (int) StrictMath.ceil(StrictMath.sqrt((double) (x * x + y * y + z * z)));
    }
}
