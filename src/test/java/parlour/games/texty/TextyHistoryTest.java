package parlour.games.texty;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.core.Score;
import parlour.games.texty.engine.Chart;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.TextyGame;
import parlour.games.texty.engine.TextySetup;
import parlour.history.PlayedRound;
import parlour.storage.WithStorage;
import parlour.words.Words;

class TextyHistoryTest extends WithStorage {
    @Test
    void eachEncounterNamesItsOwnOpponent() {
        try (var match = stored.matches.start(
                new TextyGame(), Dungeons.corridor(List.of(), Chart.Kind.RIDDLE, 0, Dungeons.PIKE), 1)) {
            List.of("f", "beacon", "use pike", "f", "flee", "b", "attack")
                    .forEach(new Adventure(match, Words.shared(), line -> {})::type);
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
        TextySetup first = TextySetup.generate("Ana", Difficulty.HARD, 4, Dungeons.PACK, 1);
        assertThat(new TextyGame().reseeded(first, 2))
                .isEqualTo(TextySetup.generate("Ana", Difficulty.HARD, 4, Dungeons.PACK, 2))
                .isNotEqualTo(first);
    }
}
