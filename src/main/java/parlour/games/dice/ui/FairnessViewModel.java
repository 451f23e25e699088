package parlour.games.dice.ui;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import parlour.games.dice.chance.Fairness;
import parlour.games.dice.chance.Spread;
import parlour.history.History;
import parlour.ui.Services;
import parlour.words.Words;

/** “Are the dice fair?”, for this match and for the whole history, which is read only while the question is open. */
final class FairnessViewModel {
    private final Services services;
    private final Words words;
    private final ObservableValue<Position> position;
    private final ReadOnlyObjectWrapper<Optional<Fairness>> history = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyStringWrapper historyLine = new ReadOnlyStringWrapper("");
    private final ReadOnlyBooleanWrapper open = new ReadOnlyBooleanWrapper();
    private AtomicBoolean calledOff = new AtomicBoolean();

    FairnessViewModel(ObservableValue<Position> position, Services services, Words words) {
        this.position = position;
        this.services = services;
        this.words = words;
    }

    Words words() {
        return words;
    }

    ObservableValue<Fairness> match() {
        return position.when(open).map(now -> Fairness.of(now.rolls()));
    }

    ObservableValue<String> matchLine() {
        return position.when(open)
                .map(now -> words.say("fair.rolls", now.rolls().size()));
    }

    /** Empty while it is being read, and if it cannot be. */
    ReadOnlyObjectProperty<Optional<Fairness>> historyProperty() {
        return history.getReadOnlyProperty();
    }

    ReadOnlyStringProperty historyLineProperty() {
        return historyLine.getReadOnlyProperty();
    }

    ReadOnlyBooleanProperty openProperty() {
        return open.getReadOnlyProperty();
    }

    void open() {
        calledOff.set(true);
        AtomicBoolean unwanted = new AtomicBoolean();
        calledOff = unwanted;
        history.set(Optional.empty());
        historyLine.set(words.say("fair.counting"));
        open.set(true);
        services.then(
                services.matches().allSaved().thenCompose(saved -> services.read(stored -> count(stored, unwanted))),
                found -> found.filter(all -> !unwanted.get()).ifPresent(this::show),
                () -> historyLine.set(words.say("fair.unreadable")));
    }

    void close() {
        calledOff.set(true);
        open.set(false);
    }

    String verdict(Spread spread) {
        return words.name("fair", spread.verdict());
    }

    String reason(Spread spread) {
        return spread.verdict() == Spread.Verdict.TOO_FEW
                ? words.say("fair.needs", spread.needed() - spread.total())
                : words.say(
                        "fair.luck",
                        ChanceText.say(words, Math.max(spread.luck(), Double.MIN_NORMAL), false),
                        spread.statistic());
    }

    private void show(Fairness all) {
        String rolls = words.say("fair.rolls", all.faces().total());
        historyLine.set(all.repeats() == 0 ? rolls : words.say("fair.repeats", rolls, all.repeats()));
        history.set(Optional.of(all));
    }

    private static Optional<Fairness> count(History stored, AtomicBoolean unwanted) {
        try {
            return Optional.of(stored.unless(unwanted::get, () -> Fairness.of(stored)));
        } catch (CancellationException closed) {
            return Optional.empty();
        }
    }
}
