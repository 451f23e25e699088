package parlour.games.pong.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import parlour.core.Checksum;
import parlour.core.Rng;
import parlour.core.Seat;

/** The power-ups of a match: those that lie in the court, and those that are at work. */
public final class PowerUps {
    private static final int MOST_IN_COURT = 3;
    private static final int LYING_TICKS = 15 * Field.TICKS_PER_SECOND;
    private static final int BAT_TICKS = 12 * Field.TICKS_PER_SECOND;
    private static final int LONG_SHARE = 1_600;
    private static final int SHORT_SHARE = 620;
    private static final int FAST_SHARE = 1_500;
    private static final int CURVE_SHARE = 32;
    private static final int MOST_SPARE_BALLS = 2;

    private final List<Pickup> pickups = new ArrayList<>();
    private final Map<Seat, Long> longUntil = new EnumMap<>(Seat.class);
    private final Map<Seat, Long> shortUntil = new EnumMap<>(Seat.class);
    private final Set<Seat> walls = EnumSet.noneOf(Seat.class);
    private long tick;
    private long nextPickup = 3L * Field.TICKS_PER_SECOND;

    PowerUps() {}

    PowerUps(PowerUps other) {
        pickups.addAll(other.pickups);
        longUntil.putAll(other.longUntil);
        shortUntil.putAll(other.shortUntil);
        walls.addAll(other.walls);
        tick = other.tick;
        nextPickup = other.nextPickup;
    }

    public List<Pickup> pickups() {
        return Collections.unmodifiableList(pickups);
    }

    public long ticksLeft(Pickup pickup) {
        return pickup.until() - tick;
    }

    public boolean hasWall(Seat seat) {
        return walls.contains(seat);
    }

    /** Takes away pickups that have lain too long, and now and then lays another in the middle of the court. */
    void tick(Rng rng) {
        tick++;
        pickups.removeIf(pickup -> pickup.until() <= tick);
        if (tick >= nextPickup && pickups.size() < MOST_IN_COURT) {
            nextPickup = tick + rng.between(250, 500);
            Pickup laid = new Pickup(
                    rng.pick(List.of(PowerUp.values())),
                    rng.between(200, 440) * Field.UNIT,
                    rng.between(50, 380) * Field.UNIT,
                    tick + LYING_TICKS);
            // Free bats are kept from the very middle alone, so only other pickups can be in the way.
            if (pickups.stream()
                    .allMatch(other ->
                            Math.abs(other.x() - laid.x()) + Math.abs(other.y() - laid.y()) > 3 * Pickup.RADIUS)) {
                pickups.add(laid);
            }
        }
    }

    /** In thousandths of the bat's own length. */
    int batShare(Seat seat) {
        int longer = longUntil.getOrDefault(seat, 0L) > tick ? LONG_SHARE : Ball.WHOLE;
        return shortUntil.getOrDefault(seat, 0L) > tick ? longer * SHORT_SHARE / Ball.WHOLE : longer;
    }

    /** Lets a ball that has been hit collect what it touches, and gives any ball that is split from it. */
    Optional<Ball> collect(Ball ball, int spareBalls, Court.Umpire umpire) {
        Optional<Pickup> touched = pickups.stream()
                .filter(pickup -> ball.hits() > 0 && pickup.touches(ball))
                .findFirst();
        if (touched.isEmpty()) {
            return Optional.empty();
        }
        pickups.remove(touched.get());
        Seat collector = ball.toward().other();
        PowerUp powerUp = touched.get().powerUp();
        umpire.saw(new PongEvent.Collect(collector, powerUp, ball));
        switch (powerUp) {
            case LONG_BAT -> longUntil.put(collector, tick + BAT_TICKS);
            case SHORT_BAT -> shortUntil.put(collector.other(), tick + BAT_TICKS);
            case CURVE -> ball.spin(Dim.Y, (ball.speed(Dim.Y) > 0 ? -1 : 1) * ball.pace() * CURVE_SHARE / Ball.WHOLE);
            case FAST -> ball.flyAt(Math.min(FAST_SHARE, FAST_SHARE * ball.share() / Ball.WHOLE));
            case WALL -> walls.add(collector);
            case SPLIT -> {
                return spareBalls < MOST_SPARE_BALLS ? Optional.of(ball.split()) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    /** Uses up a wall on a ball that has reached its line. */
    void guard(Ball ball, Court.Umpire umpire) {
        Seat seat = ball.toward();
        if ((ball.at(Dim.X) - Field.line(seat)) * Field.forward(seat) <= 0 && walls.remove(seat)) {
            ball.rebound(Dim.X);
            umpire.saw(new PongEvent.Save(seat, ball));
        }
    }

    void addTo(Checksum sum) {
        pickups.forEach(pickup -> sum.add(pickup.powerUp()).add(pickup.x()).add(pickup.y()));
        Seat.BOTH.forEach(seat -> sum.add(batShare(seat)).add(hasWall(seat) ? 1 : 0));
    }
}
