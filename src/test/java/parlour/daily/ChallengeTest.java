package parlour.daily;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TimeZone;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.app.Games;
import parlour.app.Run;
import parlour.core.Agent;
import parlour.core.Checksum;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Ownership;
import parlour.core.Rng;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.games.dice.PushRules;
import parlour.games.dice.bot.PotLimit;
import parlour.games.dice.engine.PushMove;
import parlour.games.pong.PongRules;
import parlour.games.pong.bot.Pilot;
import parlour.games.pong.engine.Dim;
import parlour.games.pong.engine.Steer;
import parlour.games.rps.RpsRules;
import parlour.games.rps.engine.RpsInput;
import parlour.games.rps.engine.Throw;
import parlour.match.Match;
import parlour.match.MatchRunner;
import parlour.match.Plans;
import parlour.match.Standing;
import parlour.match.Status;
import parlour.rivals.ModelPlayer;
import parlour.storage.WithStorage;
import parlour.storage.json.Json;

class ChallengeTest extends WithStorage {
    private static final LocalDate DAY = LocalDate.of(2027, 1, 5);

    private final Challenge challenge = new Challenge(DAY, Games.PRESETS);

    /** If this fails, a released date has changed. Keep the old way for the challenge; never change the file. */
    @Test
    void releasedDaysKeepTheirSetupsAndTheirOpponentsPlay() throws Exception {
        List<String> lines = new ArrayList<>();
        for (LocalDate day = LocalDate.of(2027, 1, 4); day.getDayOfMonth() < 18; day = day.plusDays(1)) {
            for (String game : Games.PRESETS.ids()) {
                lines.add(day + " " + game + " "
                        + fingerprint(new Challenge(day, Games.PRESETS).attempt(game, Plans.ANA)));
            }
        }

        assertThat(lines).isEqualTo(Files.readAllLines(Path.of("src/test/resources/parlour/golden/daily.txt")));
    }

    @Test
    void theCommandPrintsTheSameInEveryZoneAndLocale() {
        TimeZone zone = TimeZone.getDefault();
        Locale locale = Locale.getDefault();
        String usual = Run.of(home, "", "daily", "--date", "2027-01-05").out();
        try {
            TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Kiritimati"));
            Locale.setDefault(Locale.forLanguageTag("ar-EG"));

            assertThat(Run.of(home, "", "daily", "--date", "2027-01-05").out()).isEqualTo(usual);
        } finally {
            TimeZone.setDefault(zone);
            Locale.setDefault(locale);
        }
        assertThat(usual)
                .startsWith("Date: 2027-01-05\nTwist: Double trouble\npong: Arcade, first to 6, 2 balls; seed ")
                .hasLineCount(6);
        assertThat(stored.folder.database()).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"2027-02-29", "2027-13-01", "05/01/2027", "tomorrow", "''"})
    void anImpossibleDateIsRefused(String date) {
        Run run = Run.of(home, "", "daily", "--date", date);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("is not a date", "YYYY-MM-DD");
    }

    @ParameterizedTest
    @CsvSource({
        "WON_BY_ONE, 3, 0, 25",
        "WON_BY_ONE, 11, 9, 16",
        "WON_BY_TWO, 9, 11, 11",
        "WON_BY_TWO, 0, 3, 4",
        "DRAWN, 5, 5, 12"
    })
    void anyWinScoresMoreThanAnyLoss(Status status, int own, int other, int points) {
        assertThat(challenge.points("pong", new Standing(status, false, 1, 1, new Score(own, other), 0)))
                .isEqualTo(points);
    }

    @Test
    void fairLegsVerifyForTheirOwnDateAlone() {
        for (String game : Games.PRESETS.ids()) {
            String file = file(challenge.attempt(game, Plans.ANA), ModelPlayer.PRACTISED::play);

            assertThat(Run.of(home, "", "daily", "verify", "--date", "2027-01-05", file)
                            .out())
                    .matches("OK: 2027-01-05 " + game + ", Ana, \\d+ of 25\n");
            assertThat(Run.of(home, "", "daily", "verify", "--date", "2027-01-06", file)
                            .err())
                    .contains("it is from 2027-01-05");
        }
    }

    @Test
    void aLegOfPongThatWasLeftAndResumedStillVerifies() {
        String id;
        try (var match =
                stored.matches.start(challenge.attempt("pong", Plans.ANA)).as(PongRules.class)) {
            var runner = new MatchRunner<>(match, Map.of(Seat.ONE, (Pilot) () -> Steer.STILL));
            IntStream.range(0, 333).forEach(tick -> runner.step());
            id = match.header().id();
        }
        try (Match<?, ?, ?> match = stored.matches.resume(id).join()) {
            ModelPlayer.CASUAL.play(match);
        }
        stored.matches.export(id, home.resolve("leg.parlour")).join();

        assertThat(Run.of(
                                home,
                                "",
                                "daily",
                                "verify",
                                home.resolve("leg.parlour").toString())
                        .out())
                .startsWith("OK");
    }

    @Test
    void aLegThatIsNotTheDaysOrNotFairIsNeitherVerifiedNorImported() {
        Ownership claim = challenge.attempt("dice", Plans.ANA).ownership().orElseThrow();
        MatchPlan<?, ?, ?> dice = challenge.attempt("dice", Plans.ANA);
        Consumer<Match<?, ?, ?>> fairly = ModelPlayer.PRACTISED::play;
        Consumer<Match<?, ?, ?>> neverBanking = match -> {
            while (!match.over()) {
                match.as(PushRules.class).play(PushMove.ROLL);
            }
        };
        Consumer<Match<?, ?, ?>> standingStill = match -> IntStream.range(0, 999)
                .forEach(tick -> match.as(PongRules.class).play(Steer.STILL));

        Map.of(
                        file(dice.reseeded(1).ownedBy(claim), fairly), "seed or setup",
                        file(dice.withLineup(Lineup.of(Plans.ANA, new PotLimit(10).named("Daily"))), fairly),
                                "that day’s opponent",
                        file(dice, match -> match.forfeit(Seat.TWO)), "never gives up",
                        file(dice, neverBanking), "a move that it would not have made",
                        file(challenge.attempt("pong", Plans.ANA), standingStill),
                                "in round 1 the computer makes a move",
                        file(dice.ownedBy(new Ownership(Challenge.KIND, "2027-02-30", "dice")), fairly), "no such date")
                .forEach((file, cause) -> {
                    assertThat(Run.of(home, "", "daily", "verify", file).err()).contains(cause);
                    assertThat(Run.of(home.resolve("friend"), "", "match", "import", file)
                                    .err())
                            .contains(cause);
                });
        assertThat(Run.of(home, "", "daily", "verify", file(challenge.practice("dice", Plans.ANA), fairly))
                        .err())
                .contains("not a first attempt");
    }

    private String file(MatchPlan<?, ?, ?> plan, Consumer<Match<?, ?, ?>> play) {
        try (Match<?, ?, ?> match = stored.matches.start(plan)) {
            play.accept(match);
            match.flush();
            Path file = home.resolve(match.header().id() + ".parlour");
            stored.matches.export(match.header().id(), file).join();
            return file.toString();
        }
    }

    /** The setup, and where the opponent's play leads against a person who follows a fixed script. */
    private static String fingerprint(MatchPlan<?, ?, ?> plan) {
        Match<?, ?, ?> match = Match.unsaved(plan);
        Rng rng = new Rng(1);
        if (plan.rules() instanceof PongRules) {
            var pong = match.as(PongRules.class);
            Pilot follows = () -> pong.engine()
                    .toward(Seat.ONE, 0, pong.engine().balls().get(0).at(Dim.Y) + 20_000);
            var runner = new MatchRunner<>(pong, Map.of(Seat.ONE, follows));
            IntStream.range(0, 6_000).forEach(tick -> runner.step());
        } else if (plan.rules() instanceof RpsRules) {
            Agent<RpsInput> anything = () -> Optional.of(RpsInput.human(rng.pick(Throw.ALL)));
            new MatchRunner<>(match.as(RpsRules.class), Map.of(Seat.ONE, anything)).run();
        } else if (plan.rules().seats() == 2) {
            ModelPlayer.CASUAL.play(match);
        }
        return plan.rules().key().mode() + " " + plan.seed() + " "
                + new Checksum().add(Json.write(plan.setup())).value() + " "
                + match.standing().steps() + " "
                + match.standing().checksum();
    }
}
