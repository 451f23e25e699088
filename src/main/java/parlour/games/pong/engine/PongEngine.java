package parlour.games.pong.engine;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import parlour.core.Checksum;
import parlour.core.Engine;
import parlour.core.Event;
import parlour.core.Outcome;
import parlour.core.Rng;
import parlour.core.Score;
import parlour.core.Seat;

/** A match of Pong: a court, and the score of what happens on it. */
public final class PongEngine implements Engine<Controls> {
    private final Rng rng;
    private final Court court;
    private Score score = Score.NIL;

    PongEngine(long seed) {
        rng = Rng.stream(seed, "pong");
        court = new ClassicCourt(rng);
    }

    @Override
    public Optional<String> refusal(Controls controls) {
        return court.allows(controls.a()) && court.allows(controls.b())
                ? Optional.empty()
                : Optional.of("a bat cannot move like that");
    }

    @Override
    public void apply(Controls controls, Consumer<Event> events) {
        court.tick(controls, new Court.Umpire() {
            @Override
            public void saw(PongEvent event) {
                events.accept(event);
            }

            @Override
            public void point(Seat scorer, Ball lost) {
                score = score.plus(scorer, 1);
                events.accept(new PongEvent.Point(scorer, score, lost));
            }
        });
    }

    @Override
    public Score score() {
        return score;
    }

    @Override
    public Optional<Outcome> outcome() {
        return Optional.empty();
    }

    @Override
    public boolean endless() {
        return true;
    }

    @Override
    public long checksum() {
        Checksum sum = new Checksum().add(score).add(rng.state());
        court.addTo(sum);
        return sum.value();
    }

    public Bat bat(Seat seat) {
        return court.bat(seat);
    }

    /** The balls in play. */
    public List<Ball> balls() {
        return court.balls();
    }
}
