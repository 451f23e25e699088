package parlour.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayDeque;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import parlour.app.Run;
import parlour.core.Engine;
import parlour.core.Rng;
import parlour.games.pong.engine.Controls;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongGame;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.engine.Steer;
import parlour.games.rps.Duel;
import parlour.games.rps.engine.Rival;
import parlour.games.rps.engine.RpsGame;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Throw;
import parlour.match.Capacity;
import parlour.match.Match;
import parlour.match.Matches;
import parlour.match.Tape;

/** Whatever Parlour exports, it imports. */
class FullMatchTest extends WithStorage {
    private final Queue<Runnable> writes = new ArrayDeque<>();

    @Test
    void pongThatIsSteeredAnewAtEveryTickFillsUpWhileItsFileStillFitsEvenASmallHeap() throws Exception {
        PongSetup setup = PongSetup.plain(Tape.ANA_AND_BEN, Mode.ARCADE, 10_000);
        var match = batching().start(new PongGame(), setup, 1);
        Rng hand = new Rng(1);
        int limit = setup.limit().y();
        while (!match.over()) {
            match.play(new Controls(new Steer(0, hand.between(-limit, limit)), Steer.STILL));
        }
        assertThat(match.full()).isTrue();
        assertThat(match.outcome()).contains(match.engine().score().leader());

        ProcessBuilder elsewhere = Run.process(
                home.resolve("other"), "match", "import", exported(match).toString());
        elsewhere.command().add(1, "-Xmx128m");
        Run run = Run.of(elsewhere);
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).startsWith("Imported");
    }

    @Test
    void anEndlessMatchInTheTerminalRollsOverWithTheSameSetup() throws IOException {
        var match = batching().start(new RpsGame(), new RpsSetup("Ana", Rival.RANDOM, RpsSetup.ENDLESS), 1);
        Duel duel = new Duel(match);
        for (int round = 1; round < Capacity.ROUNDS; round++) {
            duel.play(Throw.STONE);
        }
        store(match);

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

    /** Holds the writes back, so that they go out in a few transactions. */
    private Matches batching() {
        return new Matches(stored.store, writes::add, Clock.systemUTC(), stored.troubles::add);
    }

    private <I> void store(Match<?, I, ? extends Engine<I>> match) {
        match.close();
        while (!writes.isEmpty()) {
            writes.remove().run();
        }
    }

    /** With the longer line ends that Windows may give it. */
    private <I> Path exported(Match<?, I, ? extends Engine<I>> match) throws IOException {
        store(match);
        Path file = home.resolve("full.parlour");
        stored.matches.export(match.header().id(), file).join();
        return Files.writeString(file, Files.readString(file).replace("\n", "\r\n"));
    }
}
