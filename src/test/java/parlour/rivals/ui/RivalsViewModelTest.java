package parlour.rivals.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import parlour.app.Games;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.match.Match;
import parlour.match.MatchRunner;
import parlour.match.MatchSummary;
import parlour.match.Plans;
import parlour.match.Standing;
import parlour.match.Status;
import parlour.presets.Rival;
import parlour.rivals.Ladder;
import parlour.rivals.Rung;
import parlour.ui.Services;
import parlour.ui.WithServices;
import parlour.words.Words;

class RivalsViewModelTest extends WithServices {
    private final Ladder ladder = new Ladder(Games.PRESETS);
    private Services services;
    private RivalsViewModel model;

    @BeforeEach
    void open() {
        services = services();
        services.household().choose("Ana");
        model = new RivalsViewModel(services, navigator, Games.PRESETS);
        model.refresh();
    }

    @Test
    void thereAreTwelveRungsEachWithLinesAndAFace() {
        assertThat(ladder.rivals()).map(Rival::rung).containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
        for (Rival rival : ladder.rivals()) {
            for (String line : List.of("about", "greeting", "wins", "loses", "hint")) {
                assertThat(Words.of(rival.game()).say("rival." + rival.name() + "." + line))
                        .isNotBlank();
            }
            assertThat(Games.class.getResource(
                            "/parlour/games/" + rival.game() + "/ui/faces/" + rival.name() + ".fxml"))
                    .isNotNull();
        }
    }

    @Test
    void aLossGivesAHintAndAWinOpensTheNextForThatPersonAlone() {
        playChosen(match -> match.forfeit(Seat.ONE));
        assertThat(chosen().rival().name()).isEqualTo("Pip");
        assertThat(model.hint(chosen())).startsWith("Hint: Just keep your bat");
        assertThat(navigator.owners.get(0).remark(navigator.played.get(0)).orElseThrow())
                .contains("Did I win?", "Hint");

        playChosen(match -> match.forfeit(Seat.TWO));
        assertThat(model.rungs().getValue())
                .filteredOn(Rung::open)
                .map(model::name)
                .containsExactly("Pip", "Mabel");
        assertThat(model.speech(chosen())).contains("A little and often");

        playChosen(match -> match.forfeit(Seat.TWO));
        stored.matches.delete(navigator.played.get(1).header().id()).join();
        model.refresh();
        assertThat(chosen().rival().name()).isEqualTo("Polly");

        services.household().choose("Ben");
        model.refresh();
        assertThat(chosen().rival().name()).isEqualTo("Pip");
    }

    @Test
    void aMatchThatWasLeftIsResumedAndIsNotTheGamesOwn() {
        playChosen(match -> {});

        assertThat(model.playLabel(chosen())).isEqualTo("Resume against Pip");
        assertThat(stored.matches.resumable("pong").join()).isEmpty();
        playChosen(match -> {});
        assertThat(stored.list()).hasSize(1);
    }

    @Test
    void anEscapeBeatsARivalOnlyWithAsManyHitPointsAsTheyHad() {
        Rival rush = ladder.rivals().get(3);
        MatchPlan<?, ?, ?> plan = ladder.plan(rush, Plans.ANA, 1);
        int mark = Ladder.markOf(plan.ownership()).orElseThrow();
        IntPredicate wins = hp -> Ladder.won(new MatchSummary(
                "",
                plan.rules().key(),
                plan.lineup(),
                plan.ownership(),
                Instant.EPOCH,
                new Standing(Status.WON_BY_ONE, false, 1, 1, new Score(hp, 1), 0)));

        assertThat(MatchRunner.playOut(Match.unsaved(plan.withLineup(Lineup.of(rush.player()))))
                        .score()
                        .one())
                .isEqualTo(mark);
        assertThat(wins.test(mark)).isTrue();
        assertThat(wins.test(mark - 1)).isFalse();
    }

    @Test
    void everyRivalsMatchTravelsAsAFileEvenWithAPersonOfTheSameName() {
        for (Rival rival : ladder.rivals()) {
            try (Match<?, ?, ?> match = stored.matches.start(ladder.plan(rival, Player.person(rival.name()), 3))) {
                Path file = home.resolve("rival.parlour");
                stored.matches.export(match.header().id(), file).join();

                assertThat(stored.matches.verify(file).join().lineup().name(Seat.ONE))
                        .isEqualTo(rival.name());
                assertThat(match.header().plan().reseeded(4).lineup())
                        .isEqualTo(match.header().lineup());
            }
        }
    }

    private Rung chosen() {
        return model.chosenProperty().get();
    }

    private void playChosen(Consumer<Match<?, ?, ?>> play) {
        model.play(chosen());
        try (Match<?, ?, ?> match = navigator.played.get(navigator.played.size() - 1)) {
            play.accept(match);
        }
        model.refresh();
    }
}
