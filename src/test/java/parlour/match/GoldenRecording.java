package parlour.match;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.core.Catalogue;
import parlour.core.Engine;
import parlour.core.Game;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Round;
import parlour.core.Rules;
import parlour.core.RulesKey;
import parlour.storage.json.FormatOneSetup;
import parlour.storage.json.Json;

/**
 * A match kept in the tests' resources, which every later version must replay alike.
 *
 * @param mode null in those of release 1, whose setups are of format 1
 */
record GoldenRecording(
        String mode, int rules, JsonNode setup, long seed, long checksum, List<String> rounds, List<String> inputs) {
    private static final Path FOLDER = Path.of("src/test/resources/parlour/golden");

    /** Writes a missing recording under {@code target}, so that only a deliberate commit makes it golden. */
    static void require(String name, MatchPlan<?, ?, ?> plan, Tape tape) throws IOException {
        RulesKey key = plan.rules().key();
        Path file = Path.of(key.game(), name + "-rules-" + key.version() + ".json");
        if (!Files.exists(FOLDER.resolve(file))) {
            Path candidate = Path.of("target/golden").resolve(file);
            Files.createDirectories(candidate.getParent());
            Json.MAPPER
                    .writerWithDefaultPrettyPrinter()
                    .writeValue(
                            candidate.toFile(),
                            new GoldenRecording(
                                    key.mode(),
                                    key.version(),
                                    Json.MAPPER.valueToTree(plan.setup()),
                                    plan.seed(),
                                    tape.standing().checksum(),
                                    lines(tape.rounds()),
                                    tape.recording().text().lines().toList()));
        }
        assertThat(FOLDER.resolve(file))
                .as("a golden recording; one is ready under target/golden")
                .exists();
    }

    static void replayAll(Game game) throws IOException {
        try (Stream<Path> files = Files.list(FOLDER.resolve(game.id()))) {
            for (Path file : files.toList()) {
                GoldenRecording golden = Json.MAPPER.readValue(file.toFile(), GoldenRecording.class);
                FormatOneSetup old =
                        golden.mode == null ? FormatOneSetup.read(game.id(), golden.setup.toString()) : null;
                RulesKey key = new RulesKey(game.id(), old == null ? golden.mode : old.mode(), golden.rules);
                golden.replay(
                        new Catalogue(List.of(game)).rules(key).orElseThrow(),
                        old == null ? golden.setup.toString() : old.setup(),
                        file);
            }
        }
    }

    static <I> List<List<I>> steps(Rules<?, I, ?> rules, Recording recording) {
        return recording.stream()
                .flatMap(run -> Collections.nCopies(run.times(), rules.decode(run.input())).stream())
                .toList();
    }

    private <S, I, E extends Engine<I, E>> void replay(Rules<S, I, E> under, String json, Path file)
            throws IOException {
        Lineup players = new Lineup(Tape.ANA_AND_BEN.players().subList(0, under.seats()));
        Tape tape = new Tape();
        Match<S, I, E> match = tape.start(under.plan(Json.MAPPER.readValue(json, under.setupType()), players, seed));

        steps(under, Recording.parse(String.join("\n", inputs) + "\n"))
                .forEach(step ->
                        step.forEach(input -> assertThat(match.play(input)).isEmpty()));

        assertThat(lines(tape.rounds())).as(file.toString()).isEqualTo(rounds);
        assertThat(match.standing().checksum()).as(file.toString()).isEqualTo(checksum);
    }

    private static List<String> lines(List<Round> rounds) {
        return rounds.stream()
                .map(round -> round.number() + " " + round.outcome() + " "
                        + round.score().one() + ":" + round.score().two()
                        + round.facts().stream().map(fact -> " " + fact.plain()).collect(Collectors.joining()))
                .toList();
    }
}
