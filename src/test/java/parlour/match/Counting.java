package parlour.match;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import parlour.core.Agent;
import parlour.core.Checksum;
import parlour.core.Detail;
import parlour.core.Engine;
import parlour.core.Event;
import parlour.core.Fact;
import parlour.core.Outcome;
import parlour.core.Player;
import parlour.core.Round;
import parlour.core.Rules;
import parlour.core.RulesKey;
import parlour.core.Score;
import parlour.core.Seat;

/** A game for the tests, in which each move adds to the mover's score. Its rules differ in all that they may. */
final class Counting {
    static final Detail ADDED = new Detail("added", Detail.Kind.AMOUNT);
    static final Detail MOVER = new Detail("mover", Detail.Kind.SEAT);
    static final Detail SIZE = new Detail("size", Detail.Kind.WORD);

    static final Version<Target> FIRST = new Version<>(
            "classic",
            1,
            2,
            Target.class,
            List.of(ADDED, MOVER),
            setup -> new Sum(setup.target(), 1, 2, List.of(ADDED, MOVER)));

    /** Another setup, other scoring, and more details in another order. */
    static final Version<Multiplied> SECOND = new Version<>(
            "classic",
            2,
            2,
            Multiplied.class,
            List.of(MOVER, SIZE, ADDED),
            setup -> new Sum(setup.goal(), setup.times(), 2, List.of(MOVER, SIZE, ADDED)));

    static final Version<Target> ALONE = new Version<>(
            "solo", 1, 1, Target.class, List.of(SIZE), setup -> new Sum(setup.target(), 1, 1, List.of(SIZE)));

    record Target(int target) {}

    record Multiplied(int goal, int times) {}

    record Version<S>(
            String mode, int version, int seats, Class<S> setupType, List<Detail> details, Function<S, Sum> engine)
            implements Rules<S, Integer, Sum> {
        @Override
        public RulesKey key() {
            return new RulesKey("counting", mode, version);
        }

        @Override
        public Sum start(S setup, long seed) {
            return engine.apply(setup);
        }

        @Override
        public Agent<Integer> computer(Player player, Seat seat, Sum sum, long seed) {
            return () -> Optional.of(1);
        }

        @Override
        public String encode(List<Integer> inputs) {
            return inputs.get(0).toString();
        }

        @Override
        public List<Integer> decode(String text) {
            return List.of(Integer.valueOf(text));
        }
    }

    static final class Sum implements Engine<Integer, Sum> {
        private final int target;
        private final int times;
        private final int seats;
        private final List<Detail> details;
        private Score score = Score.NIL;
        private int moves;

        Sum(int target, int times, int seats, List<Detail> details) {
            this.target = target;
            this.times = times;
            this.seats = seats;
            this.details = details;
        }

        @Override
        public List<Seat> toAct() {
            return List.of(Seat.BOTH.get(moves % seats));
        }

        @Override
        public Optional<String> refusal(Seat seat, Integer input) {
            return Optional.empty();
        }

        @Override
        public void apply(List<Integer> inputs, Consumer<Event> events) {
            Seat mover = toAct().get(0);
            int added = inputs.get(0) * times;
            score = score.plus(mover, added);
            Map<Detail, Fact> facts = Map.of(
                    ADDED, Fact.of(added), MOVER, Fact.of(mover), SIZE, new Fact.Word(added > 5 ? "BIG" : "SMALL"));
            Round round = new Round(
                    ++moves,
                    Outcome.wonBy(mover),
                    score,
                    details.stream().map(facts::get).toList());
            events.accept((Event.RoundEnded) () -> round);
        }

        @Override
        public Score score() {
            return score;
        }

        @Override
        public Optional<Outcome> outcome() {
            return Optional.of(score.leader()).filter(leader -> score.highest() >= target);
        }

        @Override
        public boolean endless() {
            return false;
        }

        @Override
        public long checksum() {
            return new Checksum().add(score).value();
        }

        @Override
        public Sum copy() {
            Sum copy = new Sum(target, times, seats, details);
            copy.score = score;
            copy.moves = moves;
            return copy;
        }
    }

    private Counting() {}
}
