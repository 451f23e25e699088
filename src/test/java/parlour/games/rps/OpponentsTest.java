package parlour.games.rps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.core.Rng;
import parlour.games.rps.bot.Anchor;
import parlour.games.rps.bot.Clue;
import parlour.games.rps.bot.Cue;
import parlour.games.rps.bot.Opponent;
import parlour.games.rps.bot.Reader;
import parlour.games.rps.bot.Reason;
import parlour.games.rps.bot.oracle.Oracle;
import parlour.games.rps.engine.OpponentKind;
import parlour.games.rps.engine.Throw;
import parlour.games.rps.engine.ThrowPair;
import parlour.games.rps.explanation.Explainer;
import parlour.games.rps.opponent.Opponents;
import parlour.words.Words;

class OpponentsTest {
    static Stream<Named<Bots.Entry>> bots() {
        return Bots.ALL.stream().filter(entry -> entry.aim() > 0).map(entry -> Named.of(entry.name(), entry));
    }

    @ParameterizedTest
    @MethodSource("bots")
    void oracleRoutsTheSimplestBots(Bots.Entry entry) {
        assertThat(oracleAgainst(entry, 1)).isGreaterThan(entry.aim());
    }

    @Test
    void oracleCutsItsLossesAgainstACopyOfItself() {
        assertThat(oracleAgainst(Bots.MIRROR, 8)).isGreaterThan(Bots.MIRROR.aim());
    }

    @Test
    void oracleScoresNothingAgainstRandomThrows() {
        // Three standard errors of the mean of 16 matches.
        assertThat(oracleAgainst(Bots.UNIFORM, 16)).isCloseTo(0, within(20.0));
    }

    @Test
    void oracleTakesUpItsPredictionsAgainWhenAPatternAppears() {
        Oracle oracle = new Oracle(new Rng(1));
        // A cheat, who sees each throw, empties its purse.
        for (int round = 0; round < 20; round++) {
            Throw thrown = oracle.next();
            oracle.observe(thrown, thrown.beater());
        }
        oracle.next();
        assertThat(oracle.reason()).isEqualTo(Reason.Chance.OUTGUESSED);
        assertThat(Bots.play(oracle, past -> Throw.STONE, 100)).isGreaterThan(70);
    }

    @Test
    void readerBeatsACycleAndLosesToSomeoneWhoKeepsTrack() {
        assertThat(Bots.play(new Reader(new Rng(1)), past -> Throw.of(past.size()), 100))
                .isGreaterThan(90);

        // After each throw, do the one thing that beats its answer to what you did there last time.
        Throw[] lastTime = {Throw.STONE, Throw.STONE, Throw.STONE};
        Bots.Bot attentive = past -> {
            int after = past.isEmpty() ? 0 : past.get(past.size() - 1).own().number();
            lastTime[after] = lastTime[after].victim();
            return lastTime[after];
        };
        assertThat(Bots.play(new Reader(new Rng(1)), attentive, 100)).isLessThan(-80);
    }

    @Test
    void everyReasonHasWordsAndItsCountsAreTheMatchsOwn() {
        Explainer explainer = new Explainer(Words.of(RpsRules.ID, Locale.ROOT));
        Set<Class<?>> kinds = new HashSet<>();
        for (Bots.Entry entry : Bots.ALL) {
            for (OpponentKind kind : OpponentKind.values()) {
                Opponent opponent = new Opponents(kind, 1).fresh();
                Bots.Bot bot = entry.maker().apply(new Rng(2));
                List<ThrowPair> past = new ArrayList<>();
                while (past.size() < (kind == OpponentKind.ORACLE ? 60 : 6)) {
                    Throw thrown = opponent.next();
                    Reason reason = opponent.reason();
                    assertThat(explainer.tell(reason, thrown, past.size() % 2 == 0))
                            .allMatch(line -> line.matches("[A-Z][^{}]+[.)]"));
                    if (reason instanceof Reason.Forecast forecast) {
                        forecast.clues().forEach(clue -> kinds.add(clue.getClass()));
                        checkCounts(forecast, past);
                    }
                    Throw answer = bot.next(past);
                    opponent.observe(thrown, answer);
                    past.add(new ThrowPair(answer, thrown));
                }
            }
        }
        assertThat(kinds).containsExactlyInAnyOrder(Clue.class.getPermittedSubclasses());
    }

    /** The past is from the person's side. */
    private static void checkCounts(Reason.Forecast forecast, List<ThrowPair> past) {
        for (Clue clue : forecast.clues()) {
            if (clue instanceof Clue.Counted counted) {
                List<Integer> alike = IntStream.range(0, past.size())
                        .filter(round -> counted.situation().stream().allMatch(sign -> shows(sign, past, round)))
                        .filter(round -> round > 0 || counted.anchor() == Anchor.NONE)
                        .mapToObj(round -> Math.floorMod(
                                past.get(round).own().number() - origin(counted.anchor(), past, round), 3))
                        .toList();
                assertThat(alike).hasSize(counted.outOf());
                assertThat(Collections.frequency(alike, counted.steps())).isEqualTo(counted.times());
            }
        }
    }

    private static boolean shows(Clue.Sign sign, List<ThrowPair> past, int round) {
        int first = round - sign.values().size();
        boolean step = sign.cue() == Cue.THEIR_STEP || sign.cue() == Cue.OWN_STEP;
        return first >= (step ? 1 : 0)
                && IntStream.range(first, round)
                        .mapToObj(i -> Math.floorMod(read(sign.cue(), past, i), 3))
                        .toList()
                        .equals(sign.values());
    }

    private static int read(Cue cue, List<ThrowPair> past, int round) {
        int person = past.get(round).own().number();
        int computer = past.get(round).theirs().number();
        return switch (cue) {
            case THEIR_THROW -> person;
            case OWN_THROW -> computer;
            case RESULT -> person - computer;
            case THEIR_STEP -> person - origin(Anchor.THEIR_LAST, past, round);
            case OWN_STEP -> computer - origin(Anchor.OWN_LAST, past, round);
        };
    }

    private static int origin(Anchor anchor, List<ThrowPair> past, int round) {
        return switch (anchor) {
            case NONE -> 0;
            case THEIR_LAST -> past.get(round - 1).own().number();
            case OWN_LAST -> past.get(round - 1).theirs().number();
        };
    }

    private static double oracleAgainst(Bots.Entry entry, int matches) {
        return IntStream.range(0, matches)
                .map(seed -> Bots.play(
                        new Oracle(Rng.stream(seed, "oracle")), entry.maker().apply(Rng.stream(seed, "bot")), 1_000))
                .average()
                .orElseThrow();
    }
}
