package parlour.night;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.app.Games;
import parlour.core.MatchPlan;
import parlour.core.Outcome;
import parlour.core.Player;
import parlour.core.Score;
import parlour.match.MatchSummary;
import parlour.match.Standing;
import parlour.match.Status;

class NightResultsTest {
    private static final NightGame DICE = new NightGame("dice", "classic", false, 10);
    private static final NightGame MAZE = new NightGame("texty", "classic", true, 3);

    private final List<MatchSummary> recorded = new ArrayList<>();
    private Night night;

    @Test
    void thoseLevelOnPointsAreSeparatedByTheirOwnMatchBeforeAnyMargin() {
        draw(NightFormat.LEAGUE, DICE, "Ana", "Ben", "Cy", "Di");
        Map<String, Score> scores = Map.of(
                "Ana Ben",
                new Score(11, 10),
                "Ana Cy",
                new Score(11, 10),
                "Ana Di",
                new Score(0, 50),
                "Ben Cy",
                new Score(50, 0),
                "Ben Di",
                new Score(50, 0),
                "Cy Di",
                new Score(11, 10));
        playAll(scores::get);

        assertThat(table()).containsExactly("1 Ana 4", "2 Ben 4", "3 Cy 2", "4 Di 2");
    }

    @Test
    void aCircleOfWinsGoesByMarginsAndThoseWhomNothingSeparatesShareAPlace() {
        draw(NightFormat.LEAGUE, DICE, "Ana", "Ben", "Cy");
        playAll(Map.of("Ana Ben", new Score(9, 1), "Ben Cy", new Score(6, 4), "Ana Cy", new Score(4, 6))::get);
        assertThat(table()).containsExactly("1 Ana 2", "2 Cy 2", "3 Ben 2");

        recorded.clear();
        playAll(pair -> new Score(5, 5));
        assertThat(table()).containsExactlyInAnyOrder("1 Ana 2", "1 Ben 2", "1 Cy 2");
    }

    @Test
    void aKnockoutsDrawIsPlayedAgainWithNewLuck() {
        draw(NightFormat.KNOCKOUT, DICE, "Ana", "Ben");
        long first = play(pair -> new Score(5, 5)).seed();

        assertThat(results().over()).isFalse();
        assertThat(play(pair -> new Score(1, 2)).seed()).isNotEqualTo(first);
        assertThat(table()).containsExactly("1 Ben 2", "2 Ana 0");
    }

    @Test
    void playingASemiFinalAgainVoidsTheFinalOnlyIfSomeoneElseGoesThrough() {
        draw(NightFormat.KNOCKOUT, DICE, "Ana", "Ben", "Cy", "Di");
        playAll(pair -> new Score(1, 0));

        night = night.settingAside(List.of("0"));
        assertThat(results().settled()).isEqualTo(1);
        play(pair -> new Score(3, 0));
        assertThat(results().over()).isTrue();

        night = night.settingAside(List.of("3"));
        play(pair -> new Score(0, 3));
        assertThat(results().ready()).map(result -> result.fixture().number()).containsExactly(3);
    }

    @Test
    void everyoneRunsTheSameMazeAndTheRunsAreRanked() {
        draw(NightFormat.LEAGUE, MAZE, "Ana", "Ben", "Cy", "Di");
        Map<String, Score> runs =
                Map.of("Ana", new Score(0, 9), "Ben", new Score(1, 2), "Cy", new Score(30, 2), "Di", new Score(30, 3));

        assertThat(playAll(runs::get).stream().map(MatchPlan::setup).distinct()).hasSize(1);
        assertThat(table()).containsExactly("1 Di 6", "2 Cy 4", "3 Ben 2", "4 Ana 0");
    }

    @Test
    void aKnockoutsEqualRunsAreBothMadeAgainInAnotherMaze() {
        draw(NightFormat.KNOCKOUT, MAZE, "Ana", "Ben");

        List<MatchPlan<?, ?, ?>> runs =
                playAll(name -> new Score(recorded.size() > 1 && name.equals("Ben") ? 20 : 10, 1));

        assertThat(runs).hasSize(4);
        assertThat(runs.get(0).seed())
                .isEqualTo(runs.get(1).seed())
                .isNotEqualTo(runs.get(2).seed());
        assertThat(runs.get(2).seed()).isEqualTo(runs.get(3).seed());
        assertThat(table().get(0)).startsWith("1 Ben");
    }

    @Test
    void someoneWhoLeavesKeepsTheirResultsGivesUpTheRestAndCanComeBack() {
        draw(NightFormat.LEAGUE, DICE, "Ana", "Ben", "Cy");
        play(pair -> new Score(1, 0));
        int winner = results().all().get(0).winner().orElseThrow();

        night = night.withAway(winner, true);
        assertThat(results().ready()).hasSize(1);
        assertThat(Placings.of(results()))
                .filteredOn(placing -> placing.entrant() == winner)
                .extracting(Placing::won, Placing::lost)
                .containsExactly(tuple(1, 1));

        night = results().withReturnOf(winner);
        assertThat(results().ready()).hasSize(2);
    }

    @Test
    void nobodyComesBackIntoAKnockoutThatHasPlayedOnOrJoinsItsFinal() {
        draw(NightFormat.KNOCKOUT, DICE, "Ana", "Ben", "Cy");
        int leaver = results().ready().get(0).entrants().get(0);
        night = night.withAway(leaver, true);
        play(pair -> new Score(1, 0));

        assertThatThrownBy(() -> results().withReturnOf(leaver)).hasMessageContaining("playedOn");
        assertThatThrownBy(() -> results().joinedBy(Entrant.person("Di"))).hasMessageContaining("tooLate");
    }

    @Test
    void aRunThatIsMissingIsMadeByItsOwnEntrant() {
        draw(NightFormat.KNOCKOUT, MAZE, "Ana", "Ben");
        List<MatchPlan<?, ?, ?>> runs = playAll(name -> new Score(name.equals("Ana") ? 20 : 10, 1));

        recorded.remove(0);

        assertThat(play(name -> new Score(30, 1))).isEqualTo(runs.get(0));
    }

    @Test
    void aLateArrivalsVictimIsPlacedAboveThoseWhomTheyBeat() {
        draw(NightFormat.KNOCKOUT, DICE, "Ana", "Ben", "Cy", "Di");
        play(pair -> new Score(1, 0));
        play(pair -> new Score(1, 0));
        night = results().joinedBy(Entrant.person("Eve"));

        playAll(pair -> new Score(0, 1));

        assertThat(Placings.of(results())).map(Placing::place).containsExactly(1, 2, 3, 3, 5);
    }

    @Test
    void aMatchIsNotPlayedAgainWhileOneOfItsPlayersIsAway() {
        draw(NightFormat.LEAGUE, DICE, "Ana", "Ben", "Cy");
        play(pair -> new Score(1, 0));
        NightMatch played = results().latest().orElseThrow();
        night = night.withAway(played.winner().orElseThrow(), true);

        assertThatThrownBy(() -> results().withoutMatch(played)).hasMessageContaining("bad.night.away");
    }

    private void draw(NightFormat format, NightGame game, String... names) {
        night = Night.draw(
                LocalDate.EPOCH, format, Stream.of(names).map(Entrant::person).toList(), List.of(game), 1);
    }

    private NightResults results() {
        return new NightResults(night, recorded, Games.PRESETS);
    }

    private List<MatchPlan<?, ?, ?>> playAll(Function<String, Score> scores) {
        List<MatchPlan<?, ?, ?>> played = new ArrayList<>();
        while (!results().over()) {
            played.add(play(scores));
        }
        return played;
    }

    /** The score is asked for by the players' names in alphabetical order, and given in that order. */
    private MatchPlan<?, ?, ?> play(Function<String, Score> scores) {
        MatchPlan<?, ?, ?> plan = results().plan(results().ready().get(0));
        List<String> seated = plan.lineup().players().stream().map(Player::name).toList();
        List<String> sorted = seated.stream().sorted().toList();
        Score given = scores.apply(String.join(" ", sorted));
        Score score = seated.equals(sorted) ? given : new Score(given.two(), given.one());
        Outcome outcome = seated.size() == 2 ? score.leader() : score.one() > 0 ? Outcome.ONE : Outcome.TWO;
        recorded.add(new MatchSummary(
                Integer.toString(recorded.size()),
                plan.rules().key(),
                plan.lineup(),
                plan.ownership(),
                Instant.EPOCH,
                new Standing(Status.of(outcome), false, 1, 1, score, 0)));
        return plan;
    }

    private List<String> table() {
        return Placings.of(results()).stream()
                .map(placing -> placing.place() + " " + night.name(placing.entrant()) + " " + placing.points())
                .toList();
    }
}
