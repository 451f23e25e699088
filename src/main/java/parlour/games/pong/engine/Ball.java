package parlour.games.pong.engine;

import parlour.core.Checksum;

/** A ball, from its serve until it is lost. */
public final class Ball extends Body {
    private int hits;
    private int topSpeed;

    /** How often it has been returned. */
    public int hits() {
        return hits;
    }

    /** How far it moves in a tick. */
    public int speed() {
        return (int) StrictMath.sqrt((double) vx * vx + (double) vy * vy);
    }

    /** Its greatest speed so far, in court units a second. */
    int topSpeed() {
        return Math.max(topSpeed, speed() * Field.TICKS_PER_SECOND / Field.UNIT);
    }

    /** Call once it has its new speed. */
    void countHit() {
        hits++;
        topSpeed = topSpeed();
    }

    @Override
    void addTo(Checksum sum) {
        super.addTo(sum);
        sum.add(hits).add(topSpeed);
    }
}
