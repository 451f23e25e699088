package parlour.night.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import parlour.app.Games;
import parlour.app.Run;
import parlour.core.Seat;
import parlour.history.PlayedMatch;
import parlour.match.Match;
import parlour.match.Tape;
import parlour.night.Entrant;
import parlour.night.Honour;
import parlour.night.Night;
import parlour.night.NightResults;
import parlour.night.Nights;
import parlour.night.Placing;
import parlour.night.Placings;
import parlour.presets.Strength;
import parlour.rivals.ModelPlayer;
import parlour.storage.Stored;
import parlour.ui.WithServices;

class NightViewModelTest extends WithServices {
    private Nights nights;
    private NightSetupViewModel setup;
    private NightViewModel model;

    @BeforeEach
    void open() {
        nights = new Nights(stored.matches, Games.PRESETS);
        setup = new NightSetupViewModel(services(), nights, Tape.CLOCK, this::show);
        setup.seedProperty().set("7");
        setup.minutesProperty().set(60);
    }

    @Test
    void aWholeLeagueOfEveryGameWithComputersEndsOnAPodiumWithHonours() {
        invite("Ana", "Ben");
        setup.addComputer(Strength.EASY);
        setup.addComputer(Strength.EASY);
        setup.games().forEach(game -> game.playedProperty().set(true));
        setup.start();

        while (!results().over()) {
            play(ModelPlayer.PRACTISED::play);
        }

        assertThat(stored.list()).hasSize(3 * 6 + 4).allMatch(PlayedMatch::over);
        assertThat(navigator.played).hasSize(3 * 5 + 2);
        assertThat(Placings.of(results()).stream().mapToInt(Placing::points).sum())
                .isEqualTo(4 * 6 * 2);
        assertThat(model.board().getValue().honours())
                .map(Honour::title)
                .containsExactly("Biggest comeback", "Longest rally", "Biggest pot", "Biggest win");
        for (PlayedMatch match : stored.list()) {
            Path file = home.resolve("night.parlour");
            stored.matches.export(match.id(), file).join();
            assertThat(stored.matches.verify(file).join().id()).isEqualTo(match.id());
        }
    }

    @Test
    void afterARestartTheNightIsWhereItWasAndItsMatchResumes() {
        invite("Ana", "Ben", "Cy");
        setup.start();
        play(match -> match.forfeit(Seat.ONE));
        model.postpone();
        Match<?, ?, ?> left = play(match -> {});

        stored.close();
        stored = new Stored(home);
        nights = new Nights(stored.matches, Games.PRESETS);
        show(nights.latest().orElseThrow().night());

        assertThat(results().settled()).isEqualTo(1);
        assertThat(play(match -> {}).header().id()).isEqualTo(left.header().id());
    }

    @Test
    void aMatchOfTheWrongPeopleStaysInTheHistoryButIsPlayedAgain() {
        invite("Ana", "Ben", "Cy");
        setup.start();
        Match<?, ?, ?> wrong = play(match -> match.forfeit(Seat.ONE));

        model.playAgain(results().latest().orElseThrow());
        dialogs.answer("Play again");

        assertThat(results().settled()).isZero();
        Match<?, ?, ?> again = play(match -> match.forfeit(Seat.TWO));
        assertThat(again.header().lineup()).isEqualTo(wrong.header().lineup());
        assertThat(again.header().seed()).isNotEqualTo(wrong.header().seed());
        assertThat(stored.list()).hasSize(2);
    }

    @Test
    void aLateArrivalIsCheckedAndARenamingReachesTheNight() {
        invite("Ana", "Ben");
        setup.start();
        model.askWhoArrived();
        assertThat(dialogs.faultOf("ANA")).contains("Two players are called ANA. Give them different names.");
        dialogs.answer("Add", "Cy");

        nights.rename("cy", "Cyril");

        assertThat(nights.latest().orElseThrow().night().entrants())
                .map(Entrant::name)
                .containsExactlyInAnyOrder("Ana", "Ben", "Cyril");
        assertThat(results().all()).hasSize(9);
    }

    @Test
    void theFormRefusesABlankARepeatAndANinthAndKeepsWhatWasTyped() {
        invite("A", "B", "C", "D", "E", "F", "G");
        Map.of(" ", "cannot be blank", "a", "Two players are called a").forEach((typed, fault) -> {
            invite(typed);
            assertThat(setup.error().getValue()).contains(fault);
        });
        invite("H", "I");
        setup.start();

        assertThat(setup.error().getValue()).contains("2 to 8 players, not 9");
        assertThat(setup.typedProperty().get()).isEqualTo("I");
        assertThat(nights.ids()).isEmpty();
    }

    @Test
    void theWindowMakesTheDrawThatTheCommandPrints() {
        invite("Cy", "Ana", "Ben");
        setup.start();

        Run run =
                Run.of(home, "", "night", "plan", "--players", "Ana,Ben,Cy", "--games", "rps,dice,pong", "--seed", "7");

        assertThat(run.lines().subList(1, 10))
                .map(row -> row.replaceAll(".*,(\\w+),(\\w+)", "$1 v $2"))
                .isEqualTo(results().all().stream()
                        .map(result -> model.text().sides(results(), result))
                        .toList());
    }

    @Test
    void thePictureIsSavedOrTheReasonIsGiven() {
        invite("Ana", "Ben");
        setup.start();

        dialogs.picked = Optional.of(home.resolve("podium.png"));
        model.savePicture(() -> new byte[] {1, 2});
        assertThat(home.resolve("podium.png")).hasBinaryContent(new byte[] {1, 2});

        notices.dismiss();
        dialogs.picked = Optional.of(home.resolve("nowhere/podium.png"));
        model.savePicture(() -> new byte[] {1, 2});
        assertThat(notices.currentProperty().get()).contains("its folder does not exist");
    }

    @Test
    void aSecondWindowNeitherUndoesTheFirstsChangesNorRepeatsItsMatch() {
        invite("Ana", "Ben", "Cy");
        setup.start();
        NightViewModel other = model;
        show(results().night());
        play(match -> match.forfeit(Seat.ONE));
        model.askWhoArrived();
        dialogs.answer("Add", "Di");

        other.play();
        other.postpone();

        assertThat(navigator.played).hasSize(1);
        assertThat(nights.latest().orElseThrow().night().entrants()).hasSize(4);
    }

    @Test
    void aNightThatCannotBeReadIsPassedOver() {
        stored.matches
                .saveOwnerState(Night.KIND, "odd", "{\"from\": \"a newer Parlour\"}")
                .join();

        assertThat(nights.latest()).isEmpty();
        assertThat(nights.rename("Ana", "Anna")).isEmpty();
    }

    private void invite(String... names) {
        for (String name : names) {
            setup.typedProperty().set(name);
            setup.addTyped();
        }
    }

    private void show(Night night) {
        model = new NightViewModel(services(), navigator, nights, night, this::show);
        model.refresh();
    }

    private NightResults results() {
        return model.board().getValue().results();
    }

    private Match<?, ?, ?> play(Consumer<Match<?, ?, ?>> play) {
        model.play();
        Match<?, ?, ?> match = navigator.played.get(navigator.played.size() - 1);
        play.accept(match);
        match.close();
        model.leave();
        return match;
    }
}
