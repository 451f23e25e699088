package parlour.games.texty;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.app.Run;
import parlour.core.Score;
import parlour.games.texty.engine.AskedRiddle;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.MazeMap;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.Riddle;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.narration.Conversation;
import parlour.games.texty.pack.Packs;
import parlour.history.PlayedRound;
import parlour.match.Deleted;
import parlour.match.Plans;
import parlour.match.Replay;
import parlour.storage.WithStorage;
import parlour.words.Words;

class TextyHistoryTest extends WithStorage {
    @Test
    void eachEncounterNamesItsOwnOpponent() {
        try (var match = stored.matches.start(
                Plans.texty(Dungeons.corridor(List.of(), MazeMap.Kind.RIDDLE, 0, Dungeons.PIKE), 1))) {
            List.of("f", "beacon", "use pike", "f", "flee", "b", "attack")
                    .forEach(new Conversation(match, Words.shared(), line -> {})::type);
        }
        assertThat(stored.rounds())
                .extracting(
                        PlayedRound::player2,
                        played -> played.winner().orElse(""),
                        played -> played.round().score())
                .containsExactly(
                        tuple("rat", "Ana", new Score(50, 2)),
                        tuple("rat", "", new Score(50, 1)),
                        tuple("riddler", "Ana", new Score(50, 1)));
    }

    @Test
    void anotherSeedMakesAnotherMazeFromTheSameChoices() {
        TextySetup first = TextySetup.generate(Difficulty.HARD, 4, Dungeons.PACK, 1);
        assertThat(Plans.texty(first, 1).reseeded(2).setup())
                .isEqualTo(TextySetup.generate(Difficulty.HARD, 4, Dungeons.PACK, 2))
                .isNotEqualTo(first);
    }

    @Test
    void aRunKeepsEachQuestionAnswerAndHintThroughResumingAndReplaying() {
        String id;
        try (var match = stored.matches.start(
                Plans.texty(Dungeons.corridor(List.of(), MazeMap.Kind.RIDDLE, 0, Dungeons.PIKE), 1))) {
            id = match.header().id();
            List.of("hint", "f", "a Pudding!", "hint")
                    .forEach(new Conversation(match, Words.shared(), line -> {})::type);
        }
        try (var match = stored.matches.resume(id).join().as(TextyRules.class)) {
            List.of("hint", "beacon", "hint").forEach(new Conversation(match, Words.shared(), line -> {})::type);
        }

        Replay<?, ?, ?> replay = stored.matches.replay(id).join();
        replay.seek(replay.length());
        assertThat(replay.match().as(TextyRules.class).engine().askedRiddles())
                .containsExactly(new AskedRiddle(
                        Dungeons.PACK.riddles().get(0).question(),
                        List.of("a Pudding!", "beacon"),
                        2,
                        AskedRiddle.State.SOLVED));
    }

    @Test
    void aPackIsStoredOnceAndGoesWithItsLastMatch() {
        String first = stored.texty("Ana", Packs.builtIn(), 1, "take all");
        String second = stored.texty("Ben", Packs.builtIn(), 2, "take all");
        assertThat(stored.sql("SELECT count(*) FROM packs")).isEqualTo("1");
        assertThat(stored.sql("SELECT group_concat(setup) FROM matches")).doesNotContain("riddles");

        stored.matches.delete(first).join();
        Deleted last = stored.matches.delete(second).join();
        assertThat(stored.sql("SELECT count(*) FROM packs")).isEqualTo("0");

        stored.matches.restore(last).join();
        assertThat(stored.matches.resume(second).join().steps()).isOne();
    }

    @Test
    void aRunWithFiftyFiveThousandRiddlesExportsAndImports(@TempDir Path elsewhere) {
        Pack usual = Packs.builtIn();
        List<Riddle> riddles = IntStream.range(0, 55_000)
                .mapToObj(i ->
                        new Riddle("What comes straight after " + i + "?", List.of("" + (i + 1)), List.of("Count on.")))
                .toList();
        String id = stored.texty(
                "Ana",
                new Pack(usual.monsters(), usual.items(), riddles, usual.rooms(), usual.sprites()),
                1,
                "take all");
        Path file = home.resolve("large.parlour");

        stored.matches.export(id, file).join();

        assertThat(Run.of(elsewhere, "", "match", "import", file.toString()).out())
                .startsWith("Imported");
    }
}
