package parlour.games.pong.engine;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import parlour.core.Checksum;
import parlour.core.Engine;
import parlour.core.Event;
import parlour.core.Outcome;
import parlour.core.Rng;
import parlour.core.Score;
import parlour.core.Seat;

/** A match of Pong: a court, and the score and records of what happens on it. */
public final class PongEngine implements Engine<Steer, PongEngine> {
    private static final int WINNING_LEAD = 2;

    private final PongSetup setup;
    private final Steer limit;
    private final Rng rng;
    private final Court court;
    private Score score = Score.NIL;
    private final Map<Seat, Score> furthestBehind = new EnumMap<>(Seat.class);
    private long ticks;
    private int points;
    private int longestRally;
    private int fastestBall;

    public PongEngine(PongSetup setup, long seed) {
        this.setup = setup;
        limit = setup.limit();
        rng = Rng.stream(seed, "pong");
        court = setup.mode() == Mode.CLASSIC ? new ClassicCourt(rng) : new SweptCourt(setup, rng);
    }

    private PongEngine(PongEngine other) {
        setup = other.setup;
        limit = other.limit;
        rng = other.rng.copy();
        court = other.court.copy(rng);
        score = other.score;
        furthestBehind.putAll(other.furthestBehind);
        ticks = other.ticks;
        points = other.points;
        longestRally = other.longestRally;
        fastestBall = other.fastestBall;
    }

    @Override
    public PongEngine copy() {
        return new PongEngine(this);
    }

    @Override
    public List<Seat> toAct() {
        return setup.mode().seats();
    }

    @Override
    public Optional<String> refusal(Seat seat, Steer steer) {
        return allows(steer) ? Optional.empty() : Optional.of("a bat cannot move like that");
    }

    @Override
    public void apply(List<Steer> steers, Consumer<Event> events) {
        ticks++;
        court.tick(new Controls(steers.get(0), steers.size() > 1 ? steers.get(1) : Steer.STILL), new Court.Umpire() {
            @Override
            public void saw(PongEvent event) {
                if (isSurvival() && event instanceof PongEvent.Hit) {
                    score = score.plus(Seat.ONE, 1);
                }
                longestRally = Math.max(longestRally, event.ball().hits());
                fastestBall = Math.max(fastestBall, event.ball().topSpeed());
                events.accept(event);
            }

            @Override
            public void point(Seat scorer, Ball lost) {
                // Two balls may be lost in the tick that ends the match.
                if (!isOver(score)) {
                    score = score.plus(scorer, 1);
                    Seat behind = scorer.other();
                    if (deficit(score, behind) > deficit(furthestBehind(behind), behind)) {
                        furthestBehind.put(behind, score);
                    }
                    saw(new PongEvent.Point(++points, scorer, score, lost));
                }
            }
        });
    }

    @Override
    public Score score() {
        return score;
    }

    @Override
    public Optional<Outcome> outcome() {
        if (!isOver(score)) {
            return Optional.empty();
        }
        return Optional.of(!isSurvival() ? score.leader() : score.one() >= setup.firstTo() ? Outcome.ONE : Outcome.TWO);
    }

    @Override
    public boolean endless() {
        return setup.firstTo() == PongSetup.ENDLESS;
    }

    @Override
    public long checksum() {
        Checksum sum = new Checksum().add(score).add(rng.state());
        bat(Seat.ONE).addTo(sum);
        bat(Seat.TWO).addTo(sum);
        balls().forEach(ball -> ball.addTo(sum));
        powerUps().ifPresent(working -> working.addTo(sum));
        return sum.value();
    }

    public PongSetup setup() {
        return setup;
    }

    public long ticks() {
        return ticks;
    }

    public Bat bat(Seat seat) {
        return court.bat(seat);
    }

    /** The balls in play or waiting to be served. A lost one is replaced in its place, unless a split has left one to spare. */
    public List<Ball> balls() {
        return court.balls();
    }

    /** Who would win the match with the next point. */
    public Optional<Seat> matchPoint() {
        return Stream.of(Seat.values())
                .filter(seat -> !isSurvival() && !isOver(score) && isOver(score.plus(seat, 1)))
                .findFirst();
    }

    /** Empty unless the match has them. */
    public Optional<PowerUps> powerUps() {
        return court.powerUps();
    }

    public Score furthestBehind(Seat seat) {
        return furthestBehind.getOrDefault(seat, Score.NIL);
    }

    /** The most returns of one ball. */
    public int longestRally() {
        return longestRally;
    }

    /** In court units a second. */
    public int fastestBall() {
        return fastestBall;
    }

    /** The legal steer that takes a bat's centre toward a place, as a mouse or a computer player wants. */
    public Steer toward(Seat seat, int sideways, int y) {
        Bat bat = bat(seat);
        return new Steer(step(bat, setup.mode().sideways(), sideways, limit.x()), step(bat, Dim.Y, y, limit.y()));
    }

    private int step(Bat bat, Dim dim, int target, int most) {
        int move = Field.clamp(bat.withinWalls(dim, target - bat.at(dim)), -most, most);
        return setup.mode() == Mode.CLASSIC ? move / Field.UNIT * Field.UNIT : move;
    }

    private boolean allows(Steer steer) {
        return Field.clamp(steer.x(), -limit.x(), limit.x()) == steer.x()
                && Field.clamp(steer.y(), -limit.y(), limit.y()) == steer.y()
                && (setup.mode() != Mode.CLASSIC || steer.y() % Field.UNIT == 0);
    }

    /** Where the score is the returns made and the lives lost. */
    private boolean isSurvival() {
        return setup.mode() == Mode.SURVIVAL;
    }

    private static int deficit(Score totals, Seat seat) {
        return totals.of(seat.other()) - totals.of(seat);
    }

    private boolean isOver(Score totals) {
        if (isSurvival()) {
            return totals.two() >= PongSetup.LIVES;
        }
        return !endless()
                && totals.highest() >= setup.firstTo()
                && Math.abs(totals.one() - totals.two()) >= WINNING_LEAD;
    }
}
