package parlour.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.app.Games;
import parlour.core.Round;
import parlour.games.dice.engine.DiceGame;
import parlour.games.dice.engine.DiceInput;
import parlour.games.dice.engine.DiceSetup;
import parlour.history.PlayedRound;
import parlour.match.MatchSummary;
import parlour.match.Status;
import parlour.match.Tape;

class StoredMatchesTest extends WithStorage {
    private final DiceGame dice = new DiceGame();

    @Test
    void aMatchLeftInTheMiddleResumesAfterARestart() {
        String id = stored.dice("Ana", "Ben", 10, 4, 7);
        stored.close();
        stored = new Stored(home);

        assertThat(stored.matches.resumable(dice).join().map(MatchSummary::id)).contains(id);
        try (var match = stored.matches.resume(dice, id).join()) {
            Collections.nCopies(6, DiceInput.ROLL).forEach(match::play);
            assertThat(match.over()).isTrue();
        }
        stored.dice("Ana", "Ben", 10, 10, 7);
        List<Round> rounds = stored.rounds().stream().map(PlayedRound::round).toList();
        assertThat(rounds.subList(10, 20)).isEqualTo(rounds.subList(0, 10));
        assertThat(stored.matches.resumable(dice).join()).isEmpty();
    }

    @Test
    void anAbandonedMatchKeepsItsRoundsAndHasNoWinner() {
        String id = stored.dice("Ana", "Ben", 10, 4, 7);

        assertThat(stored.matches.abandon(id).join()).isTrue();
        assertThat(stored.rounds()).hasSize(4);
        Status status = stored.store.load(dice, id).standing().status();
        assertThat(status).isEqualTo(Status.ABANDONED);
        assertThat(status.outcome()).isEmpty();
        assertThat(stored.matches.resumable(dice).join()).isEmpty();
        assertThatThrownBy(stored.matches.resume(dice, id)::join).hasMessageContaining("has ended");
    }

    @Test
    void anAbandonedMatchWithoutARoundLeavesNoTrace() {
        stored.matches.abandon(stored.rps("Ana", 0, 1)).join();
        assertThat(stored.sql("SELECT (SELECT count(*) FROM matches) + (SELECT count(*) FROM inputs)"))
                .isEqualTo("0");
    }

    @Test
    void aMatchInPlayIsNotOfferedResumedOrAbandonedElsewhere() {
        var match = stored.matches.start(dice, new DiceSetup(Tape.ANA_AND_BEN, 5), 1);
        try (Stored other = new Stored(home)) {
            assertThat(other.matches.resumable(dice).join()).isEmpty();
            assertThatThrownBy(other.matches.resumeLatest(dice)::join)
                    .hasMessageContaining("another window or terminal");
            assertThat(other.matches.abandon(match.header().id()).join()).isFalse();

            match.close();
            assertThat(other.matches.resumeLatest(dice).join().header().id())
                    .isEqualTo(match.header().id());
        }
    }

    @Test
    void peopleAreRememberedOnceInTheirFirstSpellingAndComputersNever() {
        stored.dice("Ana", "Ben", 1, 1, 1);
        stored.rps("ANA", 1, 1);
        assertThat(stored.matches.people().join()).containsExactlyInAnyOrder("Ana", "Ben");
    }

    @Test
    void namesStayText() {
        stored.dice("x'); DROP TABLE rounds;--", "李雷 {0} \"%s\"", 1, 1, 1);
        assertThat(stored.rounds())
                .extracting(PlayedRound::player1, PlayedRound::player2)
                .containsExactly(tuple("x'); DROP TABLE rounds;--", "李雷 {0} \"%s\""));
    }

    @Test
    void playGoesOnWithoutAFolderIsToldOnceAndCatchesUp() throws IOException {
        Path blocked = Files.writeString(home.resolve("in the way"), "");
        try (Stored late = new Stored(blocked);
                var match = late.matches.start(dice, new DiceSetup(Tape.ANA_AND_BEN, 5), 1)) {
            Collections.nCopies(3, DiceInput.ROLL).forEach(match::play);
            assertThat(late.troubles).singleElement().asString().contains("in the way", "it is a file, not a folder");
            assertThat(late.matches.allSaved().join()).isFalse();

            Files.delete(blocked);
            match.play(DiceInput.ROLL);
            assertThat(late.rounds())
                    .extracting(played -> played.round().number())
                    .containsExactly(4, 3, 2, 1);
        }
    }

    @Test
    void aFolderMayHaveAnyName() {
        Path odd = home.resolve("what? 100% #1 é");
        try (Stored there = new Stored(odd)) {
            there.dice("Ana", "Ben", 2, 2, 1);
            assertThat(there.rounds()).hasSize(2);
            assertThat(odd.resolve("history.db")).isNotEmptyFile();
        }
    }

    @Test
    void aMatchUnderNewerRulesIsRefusedAndKept() {
        stored.dice("Ana", "Ben", 10, 4, 7);
        stored.sql("UPDATE matches SET rules = 99");

        assertThatThrownBy(stored.matches.resumeLatest(dice)::join).hasMessageContaining("newer version");
        assertThat(stored.rounds()).hasSize(4);
    }

    @Test
    void aDatabaseFromANewerVersionIsLeftUntouched() throws IOException {
        stored.sql("PRAGMA user_version = 99");
        byte[] before = Files.readAllBytes(stored.folder.database());

        stored.dice("Ana", "Ben", 2, 2, 1);
        assertThat(stored.troubles).singleElement().asString().contains("newer version");
        assertThat(stored.folder.database()).hasBinaryContent(before);
    }

    @Test
    void everyGamesDetailsFitARound() {
        assertThat(Games.rules()).allSatisfy(game -> assertThat(game.details()).hasSizeLessThanOrEqualTo(Schema.FACTS));
    }
}
