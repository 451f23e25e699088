package parlour.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import parlour.app.Run;
import parlour.core.Rng;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.engine.Steer;
import parlour.games.rps.Duel;
import parlour.games.rps.engine.OpponentKind;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Throw;
import parlour.match.Capacity;
import parlour.match.Match;
import parlour.match.Plans;
import parlour.match.Tape;

/** Whatever Parlour exports, it imports. */
class FullMatchIT extends WithStorage {
    @Test
    void pongThatIsSteeredAnewAtEveryTickFillsUpWhileItsFileStillFitsEvenASmallHeap() throws Exception {
        PongSetup setup = PongSetup.plain(Mode.ARCADE, 10_000);
        Tape tape = new Tape();
        var match = tape.start(Plans.pong(Tape.ANA_AND_BEN, setup, 1));
        Rng hand = new Rng(1);
        int limit = setup.limit().y();
        while (!match.over()) {
            match.play(new Steer(0, hand.between(-limit, limit)));
            match.play(Steer.STILL);
        }
        assertThat(match.full()).isTrue();
        assertThat(match.outcome()).contains(match.engine().score().leader());
        store(match, tape);

        ProcessBuilder elsewhere = Run.process(
                home.resolve("other"), "match", "import", exported(match).toString());
        elsewhere.command().add(1, "-Xmx128m");
        Run run = Run.of(elsewhere);
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).startsWith("Imported");
    }

    @Test
    void anEndlessMatchInTheTerminalRollsOverWithTheSameSetup() throws IOException {
        Tape tape = new Tape();
        var match = tape.start(Plans.rps("Ana", OpponentKind.RANDOM, RpsSetup.ENDLESS, 1));
        Duel duel = new Duel(match);
        for (int round = 1; round < Capacity.ROUNDS; round++) {
            duel.play(Throw.STONE);
        }
        store(match, tape);

        Run run = Run.of(home, "0\n0\n0\n", "rps", "--resume");
        assertThat(run.linesStarting("Result:")).hasSize(3);
        assertThat(Run.of(home, "", "match", "list").lines())
                .satisfiesExactly(
                        header -> assertThat(header).startsWith("match,"),
                        full -> assertThat(full).contains(",50000,Ana,Random,").endsWith(",finished"),
                        next -> assertThat(next).contains(",2,Ana,Random,").endsWith(",unfinished"));
        assertThat(stored.matches.verify(exported(match)).join().standing().rounds())
                .isEqualTo(Capacity.ROUNDS);
    }

    /** In one write, which is many times quicker than a write for each input. */
    private void store(Match<?, ?, ?> match, Tape tape) {
        match.close();
        stored.store.replace(tape.saved(match.header()));
    }

    /** With the longer line ends that Windows may give it. */
    private Path exported(Match<?, ?, ?> match) throws IOException {
        Path file = home.resolve("full.parlour");
        stored.matches.export(match.header().id(), file).join();
        return Files.writeString(file, Files.readString(file).replace("\n", "\r\n"));
    }
}
