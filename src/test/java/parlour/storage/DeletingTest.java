package parlour.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.games.dice.DiceRules;
import parlour.games.dice.engine.DiceInput;
import parlour.history.PlayedRound;
import parlour.match.Deleted;
import parlour.match.Plans;
import parlour.match.Tape;

class DeletingTest extends WithStorage {

    @Test
    void undoPutsBackEveryRowEvenOfAnUnknownGameThatCannotReplay() {
        stored.dice("Ana", "Ben", 3, 3, 1);
        String id = stored.dice("Cy", "Di", 5, 5, 2);
        stored.rps("Ana", 2, 3);
        stored.sql("UPDATE inputs SET runs = 'nonsense'");
        stored.sql("UPDATE matches SET rules = 9, setup = '?'");
        List<String> before = stored.dump();

        Deleted deleted = stored.matches.delete(id).join();
        assertThat(stored.rounds()).hasSize(5);
        stored.matches.restore(deleted).join();
        stored.matches.restore(deleted).join();
        assertThat(stored.dump()).isEqualTo(before);

        stored.sql("UPDATE matches SET game = 'chess'");
        stored.matches.restore(stored.matches.delete(id).join()).join();
        assertThat(stored.rounds()).hasSize(10);
    }

    @Test
    void undoWorksAfterANewMatchHasTakenThePlace() {
        String id = stored.dice("Ana", "Ben", 5, 3, 1);
        List<PlayedRound> before = stored.rounds();
        Deleted deleted = stored.matches.delete(id).join();
        stored.rps("Cy", 2, 1);

        stored.matches.restore(deleted).join();
        assertThat(stored.rounds()).hasSize(5).containsAll(before);
        assertThat(stored.matches
                        .resume(id)
                        .join()
                        .as(DiceRules.class)
                        .standing()
                        .rounds())
                .isEqualTo(3);
    }

    @Test
    void aMatchInPlayIsNeitherDeletedNorCleared() {
        stored.dice("Cy", "Di", 3, 3, 1);
        stored.rps("Ed", 2, 1);
        try (var match = stored.matches.start(Plans.dice(Tape.ANA_AND_BEN, 5, 1))) {
            match.play(DiceInput.ROLL);
            assertThatThrownBy(stored.matches.delete(match.header().id())::join).hasMessageContaining("being played");
            assertThat(stored.matches.clear().join()).isOne();
            assertThat(stored.rounds())
                    .map(PlayedRound::matchId)
                    .containsExactly(match.header().id());
            assertThat(stored.people()).containsExactlyInAnyOrder("Ana", "Ben");
        }
        assertThat(stored.matches.clear().join()).isZero();
        assertThat(stored.rounds()).isEmpty();
    }

    @Test
    void aMatchThatNoLongerReplaysKeepsItsRoundsAndSaysWhereItDiverged() {
        String id = stored.dice("Ana", "Ben", 10, 6, 7);
        assertThat(stored.matches.replay(id).join().length()).isEqualTo(6);
        stored.sql("UPDATE rounds SET score_1 = score_1 + 1 WHERE number = 4");

        assertThatThrownBy(stored.matches.replay(id)::join).hasMessageContaining("diverges in round 4");
        assertThatThrownBy(stored.matches.resume(id)::join).hasMessageContaining("diverges in round 4");
        assertThatThrownBy(stored.matches.export(id, home.resolve("m"))::join).hasMessageContaining("in round 4");
        assertThat(stored.rounds()).hasSize(6);
    }

    @Test
    void anExportedMatchImportsOnce() {
        String id = stored.dice("Ana", "Ben", 10, 6, 7);
        stored.matches.export(id, home.resolve("m")).join();
        stored.matches.delete(id).join();

        assertThat(stored.matches.importFile(home.resolve("m")).join().added()).isTrue();
        assertThat(stored.matches.importFile(home.resolve("m")).join().added()).isFalse();
        assertThat(stored.rounds()).hasSize(6);
    }
}
