package parlour.games.dice.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import parlour.core.Lineup;
import parlour.core.Seat;
import parlour.games.dice.DiceRules;
import parlour.games.dice.PushRules;
import parlour.games.dice.bot.Temper;
import parlour.games.dice.engine.PushEngine;
import parlour.games.dice.engine.PushMove;
import parlour.games.dice.engine.PushPosition;
import parlour.games.dice.engine.PushSetup;
import parlour.match.Match;
import parlour.match.Plans;
import parlour.match.Tape;
import parlour.ui.Keys;
import parlour.ui.MatchOwner;
import parlour.ui.WithServices;
import parlour.ui.play.MatchViewModel;
import parlour.ui.play.Milestones;

class PushViewModelTest extends WithServices {
    private static final Lineup AGAINST_TIMID = Lineup.of(Plans.ANA, Temper.TIMID.player());

    private Match<PushSetup, PushMove, PushEngine> match;
    private MatchViewModel<PushSetup, PushMove, PushEngine> shown;

    @Test
    void nothingGivesARollAwayUntilTheDiceLand() {
        PushViewModel model = start(Tape.ANA_AND_BEN, 1);
        PushPosition before = model.positionProperty().get();
        press(model, "B");
        assertThat(match.rounds()).isZero();

        press(model, "Space");
        assertThat(match.rounds()).isOne();
        assertThat(model.positionProperty().get()).isEqualTo(before);
        assertThat(model.rounds()).isEmpty();

        press(model, "B");
        assertThat(match.rounds()).isOne();
        assertThat(model.positionProperty().get()).isEqualTo(match.engine().position());
    }

    @Test
    void theOddsAreHiddenUntilTheyAreAskedFor() {
        PushViewModel model = start(Tape.ANA_AND_BEN, 1);
        assertThat(model.odds().getValue()).isEmpty();
        press(model, "O");
        assertThat(model.odds().getValue()).matches("Chance to win: 5\\d\\.\\d%");
    }

    @Test
    void theComputerPausesAndStopsWhenTheScreenIsLeft() {
        PushViewModel model = start(Lineup.of(Temper.PERFECT.player(), Temper.BOLD.player()), 1);
        assertThat(match.rounds()).isZero();
        scheduler.pass(PushViewModel.MILLIS_BEFORE_COMPUTER);
        assertThat(match.rounds()).isOne();
        model.land();
        model.close();
        assertThat(scheduler.waiting()).isFalse();
    }

    @Test
    void aWinIsReviewedAndOffersTheNextTemper() {
        PushViewModel model = LongStream.range(0, 50)
                .mapToObj(this::playNeverBanking)
                .filter(played -> shown.winner().equals(Optional.of(Seat.ONE)))
                .findFirst()
                .orElseThrow();
        List<PushReviewViewModel.Moment> moments = model.review().moments().getValue();
        assertThat(moments)
                .isNotEmpty()
                .hasSizeLessThanOrEqualTo(3)
                .allMatch(moment -> moment.choice().matches("Round \\d+: Ana risked .*"));
        moments.get(0).open().run();
        assertThat(navigator.places)
                .containsExactly("paused replay of " + match.header().id() + " from "
                        + moments.get(0).choice().replaceAll("Round |:.*", ""));

        assertThat(shown.highlight().getValue()).isEqualTo("Ana’s first win over Timid.");
        MatchOwner.Suggestion next = new PushEnding(shown, new DiceSetupViewModel(context(DiceRules.ID)))
                .suggestion()
                .orElseThrow();
        assertThat(next.label()).isEqualTo("Take on Bold");
        assertThat(next.plan().apply(1).lineup().in(Seat.TWO)).isEqualTo(Temper.BOLD.player());
        assertThat(savedSettings).containsEntry("dice.push.kind2", "Bold");
    }

    private PushViewModel playNeverBanking(long seed) {
        PushViewModel model = start(AGAINST_TIMID, seed);
        while (!shown.overProperty().get()) {
            press(model, "Space");
        }
        return model;
    }

    private PushViewModel start(Lineup players, long seed) {
        match = stored.matches.start(PushRules.plan(players, seed));
        shown = navigator.match(match);
        Milestones.watch(shown, services());
        PushViewModel model = new PushViewModel(shown, context(DiceRules.ID));
        scheduler.pass(PushViewModel.MILLIS_BEFORE_SOLVING);
        return model;
    }

    private static void press(PushViewModel model, String key) {
        Keys.press(model.keys(), key);
    }
}
