package parlour.games.dice.ui;

import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import parlour.core.Seat;
import parlour.games.dice.chance.Odds;
import parlour.games.dice.chance.Swing;
import parlour.ui.LatestTask;
import parlour.ui.Tasks;
import parlour.ui.play.MatchViewModel;
import parlour.words.Words;

/** The odds, and the roll that moved them most. */
final class OddsViewModel {
    private final MatchViewModel<?, ?, ?> match;
    private final LatestTask findingSwing;
    private final Words words;
    private final ObservableValue<Position> position;
    private final ReadOnlyObjectWrapper<Odds> odds = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Optional<Swing>> swing = new ReadOnlyObjectWrapper<>(Optional.empty());

    OddsViewModel(MatchViewModel<?, ?, ?> match, ObservableValue<Position> position, Tasks tasks) {
        this.match = match;
        this.position = position;
        findingSwing = new LatestTask(tasks);
        words = match.words();
        position.subscribe(this::follow);
    }

    MatchViewModel<?, ?, ?> match() {
        return match;
    }

    ObservableValue<Position> position() {
        return position;
    }

    ReadOnlyObjectProperty<Odds> oddsProperty() {
        return odds.getReadOnlyProperty();
    }

    /** Empty until the match is over. */
    ReadOnlyObjectProperty<Optional<Swing>> swingProperty() {
        return swing.getReadOnlyProperty();
    }

    /** Whoever leads, who is also likelier to win. */
    ObservableValue<Optional<Seat>> favourite() {
        return position.map(Position::leader);
    }

    /** The one figure that matters in play. */
    ObservableValue<String> chance() {
        return position.map(now -> now.leader()
                .map(seat -> words.say("odds.win", match.name(seat), ChanceText.win(words, now.odds(), seat)))
                .orElse(words.say("odds.even")));
    }

    /** All three, with the names, to six places. */
    ObservableValue<String> exactOdds() {
        return odds.map(now -> words.say(
                "odds.exact",
                match.name(Seat.ONE),
                Odds.toSixPlaces(now.one()),
                Odds.toSixPlaces(now.draw()),
                match.name(Seat.TWO),
                Odds.toSixPlaces(now.two())));
    }

    /** Whoever cannot be caught, while there are still rounds to play. */
    ObservableValue<Optional<Seat>> uncatchable() {
        return position.map(now -> now.odds().certainWinner().filter(seat -> !now.over()));
    }

    ObservableValue<String> leadLine() {
        return position.map(now -> now.lead() == 0
                ? words.say("lead.level")
                : words.say(
                        now.over() ? "lead.won" : "lead.by",
                        match.name(now.lead() > 0 ? Seat.ONE : Seat.TWO),
                        Math.abs(now.lead())));
    }

    ObservableValue<String> swingLine() {
        return swing.map(found -> found.map(this::describe).orElse(""));
    }

    private void follow(Position now) {
        odds.set(now.odds());
        swing.set(Optional.empty());
        findingSwing.cancel();
        if (now.over()) {
            // It takes the odds after every roll, which in a long match is more than a frame's work.
            findingSwing.start(monitor -> Optional.of(Swing.biggest(now.rolls())), swing::set);
        }
    }

    private String describe(Swing biggest) {
        Seat seat = biggest.subject();
        return words.say(
                "swing",
                biggest.roll().number(),
                biggest.roll().die(),
                biggest.roll().stake().points(),
                match.name(seat),
                ChanceText.win(words, biggest.before(), seat),
                ChanceText.win(words, biggest.after(), seat));
    }
}
