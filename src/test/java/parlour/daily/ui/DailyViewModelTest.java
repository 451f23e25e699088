package parlour.daily.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.app.Games;
import parlour.core.Seat;
import parlour.daily.Attempt;
import parlour.daily.Leg;
import parlour.match.Match;
import parlour.rivals.ModelPlayer;
import parlour.storage.Stored;
import parlour.ui.Services;
import parlour.ui.WithServices;

class DailyViewModelTest extends WithServices {
    private static final LocalDate MONDAY = LocalDate.of(2027, 1, 4);

    private DailyViewModel model;

    @Test
    void theFirstAttemptCountsAndPracticeDoesNot() {
        open("Ana", MONDAY, MONDAY);
        assertThat(model.isRevealed("pong")).isFalse();
        play(match -> match.forfeit(Seat.ONE));
        int points = own().points();

        model.practise("pong");
        finish(ModelPlayer.PRACTISED::play);

        assertThat(own().points()).isEqualTo(points);
        assertThat(model.next().map(Leg::game)).contains("dice");
        assertThat(navigator.played.get(1).header().seed())
                .isEqualTo(navigator.played.get(0).header().seed());
        assertThat(navigator.owners.get(1).remark(navigator.played.get(1)).orElseThrow())
                .startsWith("Practice");
    }

    @Test
    void anAttemptThatWasLeftResumesEvenTheNextDayButAMissedDayIsOnlyPractice() {
        open("Ana", MONDAY, MONDAY);
        String left = play(match -> {});

        open("Ana", MONDAY.plusDays(1), MONDAY);
        assertThat(play(match -> {})).isEqualTo(left);

        open("Ana", MONDAY, MONDAY.minusDays(1));
        assertThat(model.next()).isEmpty();
        assertThat(model.isRevealed("texty")).isTrue();

        open("Ana", MONDAY, MONDAY.plusDays(1));
        assertThat(model.next()).isEmpty();
        assertThat(model.isRevealed("texty")).isFalse();
    }

    @Test
    void aStreakLastsThroughTheNextDayAndSurvivesAClockSetBack() {
        complete("Ana", MONDAY);
        complete("Ana", MONDAY.plusDays(1));

        Map.of(-9, "2 days", 1, "2 days", 2, "2 days", 3, "start a streak").forEach((days, standing) -> {
            open("Ana", MONDAY.plusDays(days), MONDAY.plusDays(days));
            assertThat(model.standing()).contains(standing);
            assertThat(model.isOpen(MONDAY.plusDays(1))).isTrue();
        });
    }

    @Test
    void theTextToCopyGivesPointsAndNothingAway() {
        complete("Ana", MONDAY);
        List<String> copied = new ArrayList<>();

        model.copy(copied::add);

        assertThat(copied.get(0))
                .matches("Parlour daily 2027-01-04: Gentle start\n([■□]{5} [A-Za-z ]+ \\d+\n){4}" + own().points()
                        + " of 100");
    }

    @Test
    void aFriendsFilesPutTheirResultBesideOnesOwn(@TempDir Path post, @TempDir Path elsewhere) throws Exception {
        complete("Ana", MONDAY);
        int points = own().points();
        dialogs.picked = Optional.of(post);
        model.saveFiles();
        stored.close();
        stored = new Stored(elsewhere);
        open("Ben", MONDAY, MONDAY);
        play(match -> match.forfeit(Seat.ONE));

        try (Stream<Path> files = Files.list(post)) {
            files.forEach(file -> {
                dialogs.picked = Optional.of(file);
                model.addFiles();
            });
        }

        assertThat(model.day().getValue().everyone())
                .extracting(Attempt::person, Attempt::legsFinished, Attempt::points)
                .containsExactly(tuple("Ana", 4, points), tuple("Ben", 1, own().points()));
    }

    private void open(String person, LocalDate today, LocalDate shown) {
        Services services = services();
        services.household().choose(person);
        Clock clock = Clock.fixed(today.atTime(12, 0).toInstant(ZoneOffset.UTC), ZoneOffset.UTC);
        model = new DailyViewModel(services, navigator, Games.PRESETS, clock, shown, date -> {});
        model.refresh();
    }

    private void complete(String person, LocalDate day) {
        open(person, day, day);
        Games.PRESETS.ids().forEach(game -> play(ModelPlayer.PRACTISED::play));
    }

    private String play(Consumer<Match<?, ?, ?>> play) {
        model.play();
        return finish(play);
    }

    private String finish(Consumer<Match<?, ?, ?>> play) {
        Match<?, ?, ?> match = navigator.played.get(navigator.played.size() - 1);
        play.accept(match);
        match.close();
        model.refresh();
        return match.header().id();
    }

    private Attempt own() {
        return model.day().getValue().own();
    }
}
