package parlour.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.app.Run;
import parlour.core.Lineup;
import parlour.core.Player;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.simulation.Series;
import parlour.games.rps.Duel;
import parlour.games.rps.engine.OpponentKind;
import parlour.games.rps.engine.Throw;
import parlour.history.PlayedMatch;
import parlour.history.PlayedRound;
import parlour.history.RoundFilter;
import parlour.match.Deleted;
import parlour.match.Imported;
import parlour.match.Plans;

class PlayersTest extends WithStorage {
    @TempDir
    Path elsewhere;

    @Test
    void aPersonCalledOracleIsNotTheComputer() {
        stored.dice("Oracle", "Ben", 3, 3, 1);
        try (var match = stored.matches.start(Plans.rps("Ana", OpponentKind.ORACLE, 1, 1))) {
            new Duel(match).play(Throw.STONE);
        }

        List<Player> players = stored.history.players();

        assertThat(players)
                .map(player -> player.name() + (player.computer() ? " (computer)" : "") + " "
                        + stored.history.count(RoundFilter.ALL.ofPlayers(player.id(), null)))
                .containsExactly("Ana 1", "Ben 3", "Oracle 3", "Oracle (computer) 1");

        stored.matches.rename("Oracle", "Olly").join();
        assertThat(stored.list())
                .map(match -> match.player1() + " v " + match.player2())
                .containsExactly("Olly v Ben", "Ana v Oracle");
    }

    @Test
    void aComputerPlaysByItsParametersWhateverItIsCalled() {
        Player disguised =
                Player.computer("pong", "Easy Eddie", Level.EXPERT.player().parameters());

        assertThat(Series.play(Plans.pong(Lineup.of(disguised, Level.EASY.player()), Mode.ARCADE, 5, 1), 5))
                .isEqualTo(Series.play(
                        Plans.pong(Lineup.of(Level.EXPERT.player(), Level.EASY.player()), Mode.ARCADE, 5, 1), 5));
    }

    @Test
    void theContinuationOfAMatchExtendsItAfterItsPlayerWasRenamed() {
        String id = stored.dice("Ana", "Ben", 8, 3, 1);
        Path file = home.resolve("match.parlour");
        stored.matches.export(id, file).join();
        Run.of(elsewhere, "", "match", "import", file.toString());
        Run.of(elsewhere, "", "dice", "--resume");
        Run.of(elsewhere, "", "match", "export", id, file.toString());
        stored.matches.rename("Ana", "Cleo").join();

        assertThat(stored.matches.importFile(file).join()).isEqualTo(new Imported(id, "dice", true));

        assertThat(stored.list())
                .extracting(PlayedMatch::player1, PlayedMatch::rounds)
                .containsExactly(tuple("Cleo", 8));
        assertThat(stored.people()).containsExactlyInAnyOrder("Cleo", "Ben");
    }

    @Test
    void anImportedMatchFindsItsPlayerByIdOrElseByName() {
        Path file = home.resolve("match.parlour");
        String id = stored.dice("Ana", "Ben", 1, 1, 1);
        stored.matches.export(id, file).join();
        stored.matches.delete(id).join();
        stored.matches.rename("Ana", "Cleo").join();
        stored.dice("Ana", "Dev", 1, 1, 1);

        stored.matches.importFile(file).join();
        assertThat(stored.list().get(0).player1()).isEqualTo("Cleo");

        try (Stored other = new Stored(elsewhere)) {
            other.dice("ANA", "Ed", 1, 1, 1);
            other.matches.importFile(file).join();
            assertThat(other.people()).containsExactlyInAnyOrder("ANA", "Ben", "Ed");
        }
    }

    @Test
    void aDeletionUndoneAfterARenameComesBackUnderTheNewName() {
        Deleted deleted =
                stored.matches.delete(stored.dice("Ana", "Ben", 4, 4, 1)).join();
        stored.matches.rename("Ana", "Cleo").join();

        stored.matches.restore(deleted).join();

        assertThat(stored.rounds()).hasSize(4).map(PlayedRound::player1).containsOnly("Cleo");
        assertThat(stored.history.count(RoundFilter.ALL.containing("ana"))).isZero();
    }
}
