package parlour.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import parlour.core.Detail;
import parlour.core.Engine;
import parlour.core.Fact;
import parlour.core.Game;
import parlour.core.Rng;
import parlour.core.Round;
import parlour.core.Seat;
import parlour.words.Summaries;

/** What every game must do for saving, resuming and the history to work. Each game has one subclass. */
public abstract class GameContract<S, I, E extends Engine<I>> {
    private static final ObjectMapper JSON = new ObjectMapper();

    protected abstract Game<S, I, E> game();

    protected abstract S anySetup(Rng rng);

    /** Plays a match in some legal way: each call gives the next input. */
    protected abstract Supplier<I> anyPlayers(S setup, E engine, Rng rng);

    /** Inputs that the rules refuse in this state. Those after the end are tried for every game. */
    protected abstract List<I> illegalInputs(E engine);

    /** Enough inputs for several rounds. */
    protected int steps() {
        return 60;
    }

    /** False for a game whose score also moves between rounds, as HP does. */
    protected boolean scoresOnlyInRounds() {
        return true;
    }

    /** Setups whose matches are kept as golden recordings, by name. */
    protected abstract Map<String, S> goldenSetups();

    private record Played<S, I, E extends Engine<I>>(Match<S, I, E> match, Tape tape, List<I> inputs) {}

    private record Golden(
            int rules, JsonNode setup, long seed, long checksum, List<String> rounds, List<String> inputs) {}

    @Property(seed = "11", tries = 60)
    void resumingAtAnyStepEqualsUninterruptedPlay(@ForAll long seed, @ForAll @IntRange(max = 100) int percent) {
        Played<S, I, E> whole = play(anySetup(new Rng(seed)), seed);
        int cut = whole.inputs().size() * percent / 100;
        Tape tape = new Tape();
        Match<S, I, E> first = tape.start(game(), whole.match().header().setup(), seed);
        whole.inputs().subList(0, cut).forEach(first::play);
        first.close();

        Match<S, I, E> second = tape.resume(first.header());
        whole.inputs().subList(cut, whole.inputs().size()).forEach(second::play);
        second.close();

        assertThat(tape.standing()).isEqualTo(whole.tape().standing());
        assertThat(tape.rounds()).isEqualTo(whole.tape().rounds());
    }

    @Property(seed = "12", tries = 30)
    void aRejectedInputChangesNothing(@ForAll long seed) {
        Played<S, I, E> clean = play(anySetup(new Rng(seed)), seed);
        Tape tape = new Tape();
        Match<S, I, E> match = tape.start(game(), clean.match().header().setup(), seed);
        for (I input : clean.inputs()) {
            illegalInputs(match.engine()).forEach(illegal -> assertRejected(match, tape, illegal));
            match.play(input);
        }
        assertThat(match.standing()).isEqualTo(clean.tape().standing());
        match.end();
        if (!match.over()) {
            match.close();
        }
        assertRejected(match, tape, clean.inputs().get(0));
    }

    @Property(seed = "13", tries = 40)
    void recordingsRoundTrip(@ForAll long seed) throws IOException {
        S setup = anySetup(new Rng(seed));
        Played<S, I, E> played = play(setup, seed);
        Recording read = Recording.parse(played.tape().recording().text());

        assertThat(inputsOf(read)).isEqualTo(played.inputs());
        assertThat(JSON.readValue(JSON.writeValueAsString(setup), game().setupType()))
                .isEqualTo(setup);
    }

    @Property(seed = "14", tries = 20)
    void roundsAreNumberedAndCarryTheDeclaredDetails(@ForAll long seed) {
        Played<S, I, E> played = play(anySetup(new Rng(seed)), seed);
        Summaries summaries = new Summaries(List.of(game()), Locale.ROOT);
        List<Round> rounds = played.tape().rounds();

        assertThat(rounds).isNotEmpty().hasSize(played.tape().standing().rounds());
        if (scoresOnlyInRounds()) {
            assertThat(rounds.get(rounds.size() - 1).score())
                    .isEqualTo(played.tape().standing().score());
        }
        for (int i = 0; i < rounds.size(); i++) {
            Round round = rounds.get(i);
            assertThat(round.number()).isEqualTo(i + 1);
            assertThat(round.facts().stream().map(Fact.Amount.class::isInstance))
                    .isEqualTo(game().details().stream()
                            .map(detail -> detail.kind() == Detail.Kind.AMOUNT)
                            .toList());
            assertThat(summaries.of(game().id(), round, Seat::name).orElseThrow())
                    .isNotBlank()
                    .doesNotContain("{");
        }
    }

    @Property(seed = "15", tries = 20)
    void aRecordingThatLeadsElsewhereIsNotResumed(@ForAll long seed) {
        Played<S, I, E> played = play(anySetup(new Rng(seed)), seed);
        Standing saved = played.tape().standing();
        Standing altered =
                new Standing(saved.status(), saved.steps(), saved.rounds(), saved.score(), saved.checksum() + 1);

        assertThatThrownBy(() -> Match.resume(
                        new SavedMatch<>(played.match().header(), played.tape().recording(), altered),
                        new Tape(),
                        Tape.CLOCK))
                .isInstanceOf(StoreException.class);
    }

    /** A failure here means that stored matches would no longer replay: raise the rules version, and keep the file. */
    @Example
    void goldenRecordingsReplay() throws IOException {
        assertThat(goldenSetups()).isNotEmpty();
        goldenSetups().forEach(this::offerIfMissing);
        assertThat(goldenSetups().keySet())
                .allSatisfy(name -> assertThat(goldenFile(name))
                        .as("a golden recording; one is ready under target/golden")
                        .exists());
        try (Stream<Path> files = Files.list(goldenFolder())) {
            for (Path file : files.toList()) {
                Golden golden = JSON.readValue(file.toFile(), Golden.class);
                Game<S, I, E> game = game().underRules(golden.rules()).orElseThrow();
                Tape tape = new Tape();
                Match<S, I, E> match =
                        tape.start(game, JSON.treeToValue(golden.setup(), game.setupType()), golden.seed());
                inputsOf(Recording.parse(String.join("\n", golden.inputs()) + "\n"))
                        .forEach(input -> assertThat(match.play(input)).isEmpty());

                assertThat(lines(tape.rounds())).as(file.toString()).isEqualTo(golden.rounds());
                assertThat(match.standing().checksum()).as(file.toString()).isEqualTo(golden.checksum());
            }
        }
    }

    private Played<S, I, E> play(S setup, long seed) {
        Tape tape = new Tape();
        Match<S, I, E> match = tape.start(game(), setup, seed);
        Supplier<I> players = anyPlayers(setup, match.engine(), Rng.stream(seed, "test players"));
        List<I> inputs = new ArrayList<>();
        while (inputs.size() < steps() && !match.over()) {
            I input = players.get();
            assertThat(match.play(input)).isEmpty();
            inputs.add(input);
        }
        match.close();
        return new Played<>(match, tape, inputs);
    }

    private void assertRejected(Match<S, I, E> match, Tape tape, I input) {
        Standing before = match.standing();
        int writes = tape.writes();
        assertThat(match.play(input)).isPresent();
        assertThat(match.standing()).isEqualTo(before);
        assertThat(tape.writes()).isEqualTo(writes);
    }

    private List<I> inputsOf(Recording recording) {
        return recording.runs().stream()
                .flatMap(run -> Collections.nCopies(run.times(), game().decode(run.input())).stream())
                .toList();
    }

    private Path goldenFile(String name) {
        return goldenFolder().resolve(name + "-rules-" + game().rulesVersion() + ".json");
    }

    private Path goldenFolder() {
        return Path.of("src/test/resources/parlour/golden", game().id());
    }

    /** Writes a missing recording under {@code target}, so that only a deliberate commit makes it golden. */
    private void offerIfMissing(String name, S setup) {
        Path file = goldenFile(name);
        Path candidate = Path.of("target/golden", game().id()).resolve(file.getFileName());
        if (!Files.exists(file)) {
            Played<S, I, E> played = play(setup, 2026);
            try {
                Files.createDirectories(candidate.getParent());
                JSON.writerWithDefaultPrettyPrinter()
                        .writeValue(
                                candidate.toFile(),
                                new Golden(
                                        game().rulesVersion(),
                                        JSON.valueToTree(setup),
                                        2026,
                                        played.tape().standing().checksum(),
                                        lines(played.tape().rounds()),
                                        played.tape().recording().text().lines().toList()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private static List<String> lines(List<Round> rounds) {
        return rounds.stream()
                .map(round -> round.number() + " " + round.outcome() + " "
                        + round.score().one() + ":" + round.score().two()
                        + round.facts().stream()
                                .map(fact -> " "
                                        + (fact instanceof Fact.Word word
                                                ? word.value()
                                                : ((Fact.Amount) fact).value()))
                                .collect(Collectors.joining()))
                .toList();
    }
}
