package parlour.games.rps;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.core.Lineup;
import parlour.core.Rng;
import parlour.core.Seat;
import parlour.games.rps.bot.Opponent;
import parlour.games.rps.engine.Habit;
import parlour.games.rps.engine.OpponentKind;
import parlour.games.rps.engine.Throw;
import parlour.games.rps.engine.ThrowPair;
import parlour.games.rps.explanation.Explainer;
import parlour.games.rps.explanation.HabitGuesses;
import parlour.games.rps.opponent.Opponents;
import parlour.match.Plans;
import parlour.words.Words;

/** Reads each sentence of "Why?" as a person would, and holds it against the throws. */
class WhyTest {
    private static final Pattern THROW = Pattern.compile("Scissor|Stone|Cloth");
    private static final Pattern COUNT = Pattern.compile("(\\d+) (?:times out of|of the last) (\\d+)");

    private final Explainer explainer = new Explainer(Words.of(RpsRules.ID, Locale.ROOT));
    private final Set<String> kinds = new TreeSet<>();

    @Test
    void everySentenceAgreesWithTheThrowThatItExplains() {
        for (Bots.Entry entry : Bots.ALL) {
            for (OpponentKind kind : List.of(OpponentKind.READER, OpponentKind.ORACLE)) {
                Opponent opponent = new Opponents(kind, 1).fresh();
                Bots.Bot person = entry.maker().apply(new Rng(2));
                List<ThrowPair> past = new ArrayList<>();
                while (past.size() < 60) {
                    Throw thrown = opponent.next();
                    check(explainer.tell(opponent.reason(), thrown, false), thrown, past);
                    Throw answer = person.next(past);
                    opponent.observe(thrown, answer);
                    past.add(new ThrowPair(answer, thrown));
                }
            }
        }
        assertThat(kinds).containsExactly("by lot", "countered", "hedged", "varied");
    }

    @Test
    void creaturesHabitMayBeNamedOnceARound() {
        Lineup players = Lineup.of(Plans.ANA, OpponentKind.CREATURE.player(3));
        Habit habit = OpponentKind.habitOf(players.in(Seat.TWO)).orElseThrow();
        HabitGuesses guesses = new HabitGuesses(players, Words.of(RpsRules.ID, Locale.ROOT));
        Habit wrong = habit == Habit.ECHO ? Habit.CLIMB : Habit.ECHO;

        assertThat(guesses.guess(wrong, 2)).startsWith("No,");
        assertThat(guesses.guess(habit, 2)).startsWith("Play a round");
        assertThat(guesses.choices()).contains(habit).doesNotContain(wrong);
        assertThat(guesses.guess(habit, 3)).startsWith("Right!");
        assertThat(guesses.namedAfter()).contains(3);
    }

    /** The past is from the person's side. */
    private void check(List<String> lines, Throw thrown, List<ThrowPair> past) {
        String answer = lines.get(0);
        List<Throw> named = throwsIn(answer);
        if (answer.contains("by lot")) {
            kinds.add("by lot");
            assertThat(named).containsExactly(thrown);
        } else if (answer.contains("loses to neither")) {
            kinds.add("hedged");
            assertThat(named).as(answer).containsExactly(thrown, thrown.victim(), thrown);
        } else if (answer.contains("could have")) {
            kinds.add("varied");
            assertThat(named)
                    .as(answer)
                    .containsExactly(named.get(0), named.get(0).beater(), thrown);
            assertThat(named.get(1)).isNotEqualTo(thrown);
        } else {
            kinds.add("countered");
            assertThat(named).as(answer).containsExactly(thrown.victim(), thrown);
        }
        lines.stream()
                .skip(1)
                .filter(line -> !line.startsWith("No one pattern"))
                .forEach(clue -> checkClue(clue, named.get(0), past));
    }

    private static void checkClue(String clue, Throw expected, List<ThrowPair> past) {
        assertThat(throwsIn(clue)).as(clue).endsWith(expected);
        ThrowPair last = past.isEmpty() ? null : past.get(past.size() - 1);
        Map<String, Supplier<Throw>> moves = Map.of(
                "repeat(ed your| their) throw \\(", () -> last.own(),
                "moved? up \\(", () -> last.own().beater(),
                "moved? down \\(", () -> last.own().victim(),
                "copied its last", () -> last.theirs(),
                "what beats its last", () -> last.theirs().beater(),
                "what loses to its last", () -> last.theirs().victim());
        moves.forEach((words, meant) -> {
            if (Pattern.compile(words).matcher(clue).find()) {
                assertThat(meant.get()).as(clue).isEqualTo(expected);
            }
        });
        COUNT.matcher(clue)
                .results()
                .forEach(count -> assertThat(Integer.parseInt(count.group(1)))
                        .as(clue)
                        .isPositive()
                        .isLessThanOrEqualTo(Integer.parseInt(count.group(2))));
        Matcher echo = Pattern.compile("The last (\\d+) rounds").matcher(clue);
        if (echo.find()) {
            int rounds = Integer.parseInt(echo.group(1));
            List<ThrowPair> latest = past.subList(past.size() - rounds, past.size());
            assertThat(IntStream.range(rounds, past.size()))
                    .as(clue)
                    .anyMatch(next ->
                            past.get(next).own() == expected && alike(past.subList(next - rounds, next), latest));
        }
    }

    private static boolean alike(List<ThrowPair> earlier, List<ThrowPair> latest) {
        return Stream.<Function<ThrowPair, Throw>>of(ThrowPair::own, ThrowPair::theirs)
                .anyMatch(side -> earlier.stream()
                        .map(side)
                        .toList()
                        .equals(latest.stream().map(side).toList()));
    }

    private static List<Throw> throwsIn(String sentence) {
        return THROW.matcher(sentence)
                .results()
                .map(name -> Throw.valueOf(name.group().toUpperCase(Locale.ROOT)))
                .toList();
    }
}
