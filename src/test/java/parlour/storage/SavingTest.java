package parlour.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.app.Games;
import parlour.core.MatchPlan;
import parlour.games.dice.DiceRules;
import parlour.games.dice.engine.DiceEngine;
import parlour.games.dice.engine.DiceInput;
import parlour.games.dice.engine.DiceSetup;
import parlour.match.MatchRunner;
import parlour.match.MatchStore;
import parlour.match.Matches;
import parlour.match.Plans;
import parlour.match.Progress;
import parlour.match.Tape;
import parlour.storage.matchfile.JsonMatchFiles;

class SavingTest extends WithStorage {
    /** Says whether a call to save should throw, before or after it has done its work. */
    private interface Fault {
        boolean strikes(Progress progress, boolean done);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void savingOutlivesAnUnexpectedExceptionSaysSoAndLosesNoRound(boolean afterCommitting) {
        AtomicInteger left = new AtomicInteger(2);
        Matches matches = over((progress, done) ->
                done == afterCommitting && progress.standing().rounds() > 2 && left.getAndDecrement() > 0);

        roll(matches, Plans.dice(Tape.ANA_AND_BEN, 8, 1));

        assertThat(stored.troubles).singleElement().satisfies(told -> {
            assertThat(told.stopsSaving()).isTrue();
            assertThat(told.bug()).get().asString().contains("planted");
        });
        assertThat(stored.rounds()).map(played -> played.round().number()).containsExactly(8, 7, 6, 5, 4, 3, 2, 1);
        assertThat(stored.matches.replay(stored.list().get(0).id()).join().length())
                .isEqualTo(8);
    }

    @Test
    void aMatchThatCanNeverBeSavedHoldsUpNoOtherAndCanBeKeptAsAFile(@TempDir Path elsewhere) throws IOException {
        Matches matches = over((progress, done) -> progress.header().seed() == 13);

        roll(matches, Plans.dice(Tape.ANA_AND_BEN, 3, 13));
        roll(matches, Plans.dice(Tape.ANA_AND_BEN, 5, 1));

        assertThat(stored.rounds()).hasSize(5);
        assertThat(matches.unsavedRounds().join()).isEqualTo(3);
        assertThat(matches.exportUnsaved(elsewhere).join()).isOne();
        try (Stream<Path> files = Files.list(elsewhere)) {
            assertThat(files)
                    .map(file -> stored.matches.verify(file).join().standing().rounds())
                    .containsExactly(3);
        }
    }

    @Test
    void theWriteThatFinishesAMatchWaitsForTheDisk() {
        stored.people();
        stored.sql("CREATE TABLE syncs (status, level)");
        stored.sql("""
                CREATE TRIGGER note_sync AFTER UPDATE ON matches BEGIN
                    INSERT INTO syncs SELECT new.status = 'UNFINISHED', synchronous FROM pragma_synchronous; END""");

        stored.dice("Ana", "Ben", 3, 3, 1);

        // 2 is FULL.
        assertThat(stored.sql("SELECT group_concat(level) FROM syncs WHERE NOT status"))
                .isEqualTo("2");
    }

    @Test
    void aMatchResumedAfterTheClockWentBackKeepsItsRoundsInOrder() {
        String id = stored.dice("Ana", "Ben", 5, 3, 1);

        try (Stored earlier = new Stored(home, Clock.offset(Clock.systemUTC(), Duration.ofHours(-1)));
                var match = earlier.matches.resume(id).join().as(DiceRules.class)) {
            new MatchRunner<>(match, DiceRules.BOTH_ROLL).run();
        }

        assertThat(stored.rounds()).map(played -> played.round().number()).containsExactly(5, 4, 3, 2, 1);
    }

    private static void roll(Matches matches, MatchPlan<DiceSetup, DiceInput, DiceEngine> plan) {
        try (var match = matches.start(plan)) {
            new MatchRunner<>(match, DiceRules.BOTH_ROLL).run();
        }
    }

    private Matches over(Fault fault) {
        MatchStore faulty = (MatchStore) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {MatchStore.class}, (proxy, method, arguments) -> {
                    boolean saving = method.getName().equals("save");
                    if (saving && fault.strikes((Progress) arguments[0], false)) {
                        throw new OutOfMemoryError("planted");
                    }
                    Object result = method.invoke(stored.store, arguments);
                    if (saving && fault.strikes((Progress) arguments[0], true)) {
                        throw new IllegalStateException("planted");
                    }
                    return result;
                });
        return new Matches(
                faulty,
                new JsonMatchFiles(stored.folder, Games.CATALOGUE),
                Runnable::run,
                Runnable::run,
                Clock.systemUTC(),
                stored.troubles::add);
    }
}
