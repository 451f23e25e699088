package parlour.bench.pong;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import parlour.Main;
import parlour.app.Games;
import parlour.bench.Build;
import parlour.core.Lineup;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongSetup;
import parlour.match.MatchRunner;
import parlour.match.Plans;
import parlour.match.Tape;
import parlour.storage.Folders;
import parlour.storage.folder.DataFolder;
import parlour.storage.matchfile.JsonMatchFiles;

/** Times jumps in the replay of an hour of Pong, from the seek bar to a drawn picture. See docs/performance.md. */
public final class ReplayBenchmark {
    private ReplayBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        Path scratch = Files.createTempDirectory("parlour-bench");
        try {
            Path file = anHourInFormatOne(scratch);
            for (Build build : Build.all()) {
                String home = scratch.resolve(build.name()).toString();
                System.out.println(build.name());
                for (List<String> program : List.of(
                        List.of(Main.class.getName(), "--data-dir", home, "match", "import", file.toString()),
                        List.of(ReplayProbe.class.getName(), "--data-dir", home))) {
                    List<String> command = build.headlessJvm();
                    command.addAll(program);
                    if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
                        throw new IllegalStateException(program + " failed");
                    }
                }
            }
        } finally {
            Folders.delete(scratch);
        }
    }

    /** Which every release imports. */
    private static Path anHourInFormatOne(Path scratch) throws IOException {
        Tape tape = new Tape();
        var match = tape.start(
                Plans.pong(Lineup.of(Level.HARD.player(), Level.HARD.player()), Mode.ARCADE, PongSetup.ENDLESS, 1));
        MatchRunner<?, ?, ?> runner = new MatchRunner<>(match);
        for (int tick = 0; tick < 3_600 * Field.TICKS_PER_SECOND; tick++) {
            runner.step();
        }
        match.end();
        ObjectMapper json = new ObjectMapper();
        ObjectNode file = (ObjectNode) json.readTree(
                new JsonMatchFiles(new DataFolder(scratch), Games.CATALOGUE).text(tape.saved(match.header())));
        ObjectNode players = file.withObject("/setup")
                .retain("mode", "balls", "freeBats", "firstTo", "tuning")
                .putObject("players");
        players.putObject("one").put("name", "Hard 1").put("computer", true);
        players.putObject("two").put("name", "Hard 2").put("computer", true);
        file.put("parlour_match", 1).put("checksum", file.get("position").asText());
        return Files.writeString(scratch.resolve("hour.parlour"), file.toString());
    }
}
