package parlour.games.dice.ui;

import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import parlour.core.Seat;
import parlour.games.dice.DiceRules;
import parlour.games.dice.bot.BestPlay;
import parlour.games.dice.chance.PushReview;
import parlour.games.dice.engine.PushEngine;
import parlour.games.dice.engine.PushMove;
import parlour.games.dice.engine.PushRound;
import parlour.games.dice.engine.PushSetup;
import parlour.ui.Navigator;
import parlour.ui.play.MatchViewModel;
import parlour.words.Words;

/** The review after a match of Push Your Luck: how much was luck, and the choices that cost most. */
final class PushReviewViewModel {
    private static final int MOST_SLIPS = 3;

    /** A smaller cost would be shown as 0.0%. */
    private static final double LEAST_COST = 0.0005;

    /** One choice, and what opens its moment in the replay. */
    record Moment(String choice, String cost, Runnable open) {}

    private final MatchViewModel<PushSetup, PushMove, PushEngine> match;
    private final Navigator navigator;
    private final Words words;
    private final ObservableValue<Optional<PushReview>> review;

    PushReviewViewModel(
            MatchViewModel<PushSetup, PushMove, PushEngine> match,
            ObservableValue<Optional<BestPlay>> bestPlay,
            Navigator navigator) {
        this.match = match;
        this.navigator = navigator;
        words = match.words();
        review = Bindings.createObjectBinding(
                () -> match.winner()
                        .filter(seat -> match.overProperty().get()
                                && !match.current().standing().forfeit())
                        .flatMap(seat -> bestPlay.getValue()
                                .map(best ->
                                        PushReview.of(match.current().engine().rounds(), seat, best))),
                match.overProperty(),
                bestPlay);
    }

    ObservableValue<Boolean> ready() {
        return review.map(Optional::isPresent);
    }

    ObservableValue<String> luck() {
        return review.map(found -> found.map(this::describeLuck).orElse(""));
    }

    ObservableValue<String> heading() {
        return moments().map(moments -> words.say(moments.isEmpty() ? "review.none" : "review.slips"));
    }

    /** People's, unless only computers played. */
    ObservableValue<List<Moment>> moments() {
        List<Seat> people = match.lineup().people();
        return review.map(found -> found.stream()
                .flatMap(done -> done.slips().stream())
                .filter(slip -> slip.cost() >= LEAST_COST
                        && (people.isEmpty() || people.contains(slip.round().mover())))
                .limit(MOST_SLIPS)
                .map(this::moment)
                .toList());
    }

    private Moment moment(PushReview.Slip slip) {
        PushRound round = slip.round();
        return new Moment(
                words.say(
                        "review." + round.move(),
                        round.number(),
                        match.name(round.mover()),
                        round.before().pot()),
                words.say(
                        "review.cost." + round.move(),
                        slip.chances().rolling(),
                        slip.chances().banking()),
                () -> navigator.replayPaused(match.current().header().id(), round.number(), this::goBack));
    }

    /** The ending is gone by then, so it is to whatever the match was played for. */
    private void goBack() {
        if (match.isFree()) {
            navigator.showMatch(DiceRules.ID, match.current().header().id());
        } else {
            match.leave();
        }
    }

    private String describeLuck(PushReview done) {
        Seat winner = done.winner();
        Seat lucky = done.luck() >= 0 ? winner : winner.other();
        return words.say(
                "review.luck",
                match.name(lucky),
                Math.abs(done.luck()),
                match.name(winner),
                done.cost(winner),
                match.name(winner.other()),
                done.cost(winner.other()));
    }
}
