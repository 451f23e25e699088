package parlour.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import parlour.core.Agent;
import parlour.core.Catalogue;
import parlour.core.Detail;
import parlour.core.Engine;
import parlour.core.Event;
import parlour.core.Fact;
import parlour.core.Game;
import parlour.core.MatchPlan;
import parlour.core.Outcome;
import parlour.core.Rng;
import parlour.core.Round;
import parlour.core.Rules;
import parlour.core.Seat;
import parlour.storage.json.Json;
import parlour.words.Summaries;

/** What every game must do for saving, resuming, replays and the history to work. Each game has one subclass. */
public abstract class GameContract<S, I, E extends Engine<I, E>> {
    protected abstract Game game();

    /** In any of the game's modes. */
    protected abstract MatchPlan<S, I, E> anyPlan(Rng rng);

    /** Plays a seat in some legal way. */
    protected abstract Agent<I> anyPlayer(Seat seat, E engine, Rng rng);

    /** Inputs that the rules refuse in this state. Those after the end or out of turn are tried for every game. */
    protected abstract List<I> illegalInputs(E engine);

    /** Enough steps for several rounds. */
    protected int steps() {
        return 60;
    }

    /** False for a game whose score also moves between rounds, as HP does. */
    protected boolean scoresOnlyInRounds() {
        return true;
    }

    /** Matches that are kept as golden recordings, by name. */
    protected abstract Map<String, MatchPlan<S, I, E>> goldenPlans();

    private record Played<S, I, E extends Engine<I, E>>(Match<S, I, E> match, Tape tape, List<I> inputs) {
        MatchPlan<S, I, E> plan() {
            return match.header().plan();
        }

        List<List<I>> steps() {
            return GoldenRecording.steps(plan().rules(), tape.recording());
        }
    }

    @Property(seed = "11", tries = 60)
    void resumingAtAnyStepEqualsUninterruptedPlay(@ForAll long seed, @ForAll @IntRange(max = 100) int percent) {
        Played<S, I, E> whole = play(seed);
        List<List<I>> steps = whole.steps();
        int cut = steps.size() * percent / 100;

        Tape tape = new Tape();
        Match<S, I, E> first = tape.start(whole.plan());
        steps.subList(0, cut).forEach(step -> step.forEach(first::play));
        first.close();
        Match<S, I, E> second = tape.resume(first.header());
        steps.subList(cut, steps.size()).forEach(step -> step.forEach(second::play));
        second.close();

        assertThat(tape.standing()).isEqualTo(whole.tape().standing());
        assertThat(tape.rounds()).isEqualTo(whole.tape().rounds());
    }

    @Property(seed = "16", tries = 40)
    void aCopyPlaysOnIdenticallyAndSharesNoState(@ForAll long seed, @ForAll @IntRange(max = 100) int percent) {
        Played<S, I, E> whole = play(seed);
        List<List<I>> steps = whole.steps();
        List<List<I>> before = steps.subList(0, steps.size() * percent / 100);
        List<List<I>> rest = steps.subList(before.size(), steps.size());
        E original = engineAfter(whole.plan(), before);
        E first = original.copy();
        E second = original.copy();

        List<Round> rounds = roundsOf(original, rest);

        // Field by field, since a checksum leaves out what only the screen reads.
        assertThat(first).usingRecursiveComparison().isEqualTo(engineAfter(whole.plan(), before));
        assertThat(roundsOf(first, rest)).isEqualTo(rounds);
        assertThat(roundsOf(second, rest)).isEqualTo(rounds);
        assertThat(List.of(original, first, second))
                .allSatisfy(engine -> assertThat(engine)
                        .usingRecursiveComparison()
                        .isEqualTo(whole.match().engine()));
    }

    @Property(seed = "17", tries = 20)
    void aReplayJumpsBackAndForthToWherePlayStood(@ForAll long seed) {
        Played<S, I, E> whole = play(seed);
        List<List<I>> steps = whole.steps();
        Replay<S, I, E> replay = new Replay<>(whole.tape().saved(whole.match().header()));
        Rng rng = new Rng(seed);

        for (int jump = 0; jump < 5; jump++) {
            int target = rng.between(0, steps.size());
            replay.seek(target);
            assertThat(replay.match().engine().checksum())
                    .isEqualTo(
                            engineAfter(whole.plan(), steps.subList(0, target)).checksum());
            replay.advance(steps.size());
            assertThat(replay.match().standing()).isEqualTo(whole.tape().standing());
        }
    }

    @Property(seed = "12", tries = 30)
    void aRejectedInputChangesNothing(@ForAll long seed) {
        Played<S, I, E> clean = play(seed);

        Tape tape = new Tape();
        Match<S, I, E> match = tape.start(clean.plan());
        for (I input : clean.inputs()) {
            Seat seat = match.awaited().get(0);
            assertThat(clean.plan().lineup().seats()).contains(seat);
            illegalInputs(match.engine()).forEach(illegal -> assertRejected(match, tape, seat, illegal));
            if (!match.awaited().contains(seat.other())) {
                assertRejected(match, tape, seat.other(), input);
            }
            match.play(seat, input);
        }
        assertThat(match.standing()).isEqualTo(clean.tape().standing());

        match.end();
        if (!match.over()) {
            match.close();
        }
        assertRejected(match, tape, Seat.ONE, clean.inputs().get(0));
    }

    @Property(seed = "18", tries = 10)
    void anySeatCanForfeitAndTheReplayEndsTheSame(@ForAll long seed) {
        Played<S, I, E> whole = play(seed);
        for (Seat seat : whole.plan().lineup().seats()) {
            Tape tape = new Tape();
            Match<S, I, E> match = tape.start(whole.plan());
            whole.steps().subList(0, whole.steps().size() / 2).forEach(step -> step.forEach(match::play));

            match.forfeit(seat);

            assertThat(match.outcome()).contains(Outcome.wonBy(seat.other()));
            assertThat(tape.standing().forfeit()).isTrue();
            Replay<S, I, E> replay = new Replay<>(tape.saved(match.header()));
            replay.seek(replay.length());
            assertThat(replay.match().standing()).isEqualTo(match.standing());
        }
    }

    @Property(seed = "13", tries = 40)
    void recordingsAndSetupsRoundTrip(@ForAll long seed) throws IOException {
        Played<S, I, E> played = play(seed);
        MatchPlan<S, I, E> plan = played.plan();

        assertThat(played.steps().stream().flatMap(List::stream)).isEqualTo(played.inputs());
        assertThat(Json.MAPPER.readValue(Json.write(plan.setup()), plan.rules().setupType()))
                .isEqualTo(plan.setup());
        assertThat(game().rules()).contains(plan.rules());
        assertThat(plan.rules().refusal(plan.reseeded(seed))).isEmpty();
    }

    @Property(seed = "14", tries = 20)
    void roundsAreNumberedAndCarryTheDeclaredDetails(@ForAll long seed) {
        Played<S, I, E> played = play(seed);
        Rules<S, I, E> rules = played.plan().rules();
        Summaries summaries = new Summaries(new Catalogue(List.of(game())));

        List<Round> rounds = played.tape().rounds();
        assertThat(rules.details()).hasSizeLessThanOrEqualTo(Detail.MOST);
        assertThat(rounds).isNotEmpty().hasSize(played.tape().standing().rounds());
        if (scoresOnlyInRounds()) {
            assertThat(rounds.get(rounds.size() - 1).score())
                    .isEqualTo(played.tape().standing().score());
        }
        for (int i = 0; i < rounds.size(); i++) {
            Round round = rounds.get(i);
            assertThat(round.number()).isEqualTo(i + 1);
            assertThat(round.facts().stream().map(Fact.Amount.class::isInstance))
                    .isEqualTo(rules.details().stream()
                            .map(detail -> detail.kind() == Detail.Kind.AMOUNT)
                            .toList());
            assertThat(summaries.of(rules.key(), round.facts(), Seat::name))
                    .isNotBlank()
                    .doesNotContain("{");
        }
    }

    @Property(seed = "15", tries = 20)
    void aRecordingThatLeadsElsewhereIsNotResumed(@ForAll long seed) {
        Played<S, I, E> played = play(seed);
        SavedMatch<S, I, E> saved = played.tape().saved(played.match().header());
        Standing real = saved.standing();
        Standing altered =
                new Standing(real.status(), false, real.steps(), real.rounds(), real.score(), real.checksum() + 1);

        assertThatThrownBy(() -> Match.resume(
                        new SavedMatch<>(saved.header(), saved.recording(), saved.rounds(), altered, saved.playedAt()),
                        new Tape(),
                        Tape.CLOCK))
                .isInstanceOf(StoreException.class);
    }

    /** A failure here means that stored matches would no longer replay: raise the rules version, and keep the file. */
    @Example
    void goldenRecordingsReplay() throws IOException {
        assertThat(goldenPlans()).isNotEmpty();
        for (Map.Entry<String, MatchPlan<S, I, E>> golden : goldenPlans().entrySet()) {
            GoldenRecording.require(
                    golden.getKey(), golden.getValue(), play(golden.getValue()).tape());
        }
        GoldenRecording.replayAll(game());
    }

    private Played<S, I, E> play(long seed) {
        return play(anyPlan(new Rng(seed)));
    }

    private Played<S, I, E> play(MatchPlan<S, I, E> plan) {
        Tape tape = new Tape();
        Match<S, I, E> match = tape.start(plan);
        Rng rng = Rng.stream(plan.seed(), "test players");
        List<I> inputs = new ArrayList<>();
        Map<Seat, Agent<I>> agents = new EnumMap<>(Seat.class);
        for (Seat seat : plan.lineup().seats()) {
            Agent<I> player = anyPlayer(seat, match.engine(), rng);
            agents.put(seat, () -> player.nextInput().filter(inputs::add));
        }
        MatchRunner<S, I, E> runner = new MatchRunner<>(match, agents);
        while (match.steps() < steps() && !match.over()) {
            assertThat(runner.step()).isTrue();
        }
        match.close();
        return new Played<>(match, tape, inputs);
    }

    private E engineAfter(MatchPlan<S, I, E> plan, List<List<I>> steps) {
        E engine = plan.rules().start(plan.setup(), plan.seed());
        roundsOf(engine, steps);
        return engine;
    }

    private List<Round> roundsOf(E engine, List<List<I>> steps) {
        List<Round> rounds = new ArrayList<>();
        steps.forEach(step -> engine.apply(step, event -> {
            if (event instanceof Event.RoundEnded ended) {
                rounds.add(ended.round());
            }
        }));
        return rounds;
    }

    private void assertRejected(Match<S, I, E> match, Tape tape, Seat seat, I input) {
        Standing before = match.standing();
        List<Seat> awaited = match.awaited();
        int writes = tape.writes();
        assertThat(match.play(seat, input)).isPresent();
        assertThat(match.standing()).isEqualTo(before);
        assertThat(match.awaited()).isEqualTo(awaited);
        assertThat(tape.writes()).isEqualTo(writes);
    }
}
