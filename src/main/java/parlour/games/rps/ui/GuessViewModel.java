package parlour.games.rps.ui;

import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import parlour.games.rps.engine.Exchange;
import parlour.games.rps.engine.Habit;
import parlour.games.rps.explanation.HabitGuesses;
import parlour.ui.play.MatchViewModel;

/** Naming Creature's habit, in the window. */
final class GuessViewModel {
    private final MatchViewModel<?, ?, ?> match;
    private final HabitGuesses guesses;
    private final ObservableList<Exchange> shown;
    private final ReadOnlyStringWrapper reply = new ReadOnlyStringWrapper("");

    /** {@code shown} are the rounds that have been revealed. */
    GuessViewModel(MatchViewModel<?, ?, ?> match, ObservableList<Exchange> shown) {
        this.match = match;
        this.shown = shown;
        guesses = new HabitGuesses(match.lineup(), match.words());
        shown.subscribe(() -> {
            if (!isNamed()) {
                reply.set("");
            }
        });
    }

    HabitGuesses guesses() {
        return guesses;
    }

    boolean isNamed() {
        return guesses.namedAfter().isPresent();
    }

    /** Whether the last guess was right. A wrong one is shown until the next round. */
    ReadOnlyStringProperty replyProperty() {
        return reply.getReadOnlyProperty();
    }

    ObservableValue<Boolean> offered() {
        return Bindings.createBooleanBinding(
                () -> match.live()
                        && !match.overProperty().get()
                        && !guesses.choices().isEmpty(),
                match.overProperty(),
                reply);
    }

    ObservableValue<Boolean> mustWait() {
        return Bindings.createBooleanBinding(() -> !guesses.mayGuess(shown.size()), shown, reply);
    }

    void guess(Habit habit) {
        reply.set(guesses.guess(habit, shown.size()));
        match.preferences().sound().play(isNamed() ? RpsSounds.NAMED : RpsSounds.LOST);
    }
}
