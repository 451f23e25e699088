package parlour.games.dice.ui;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import parlour.games.dice.chance.Fairness;
import parlour.games.dice.chance.Spread;
import parlour.ui.LatestTask;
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
    private final LatestTask counting;

    FairnessViewModel(ObservableValue<Position> position, Services services, Words words) {
        this.position = position;
        this.services = services;
        this.words = words;
        counting = new LatestTask(services.tasks());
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

        history.set(Optional.empty());
        historyLine.set(words.say("fair.counting"));
        open.set(true);
        CompletableFuture<Boolean> saved = services.matches().allSaved();
        counting.start(
                monitor -> {
                    saved.join();
                    return services.query(Fairness::of).call(monitor);
                },
                this::show,
                failure -> {
                    historyLine.set(words.say("fair.unreadable"));
                    services.notices().trouble(failure);
                });
    }

    void close() {
        counting.cancel();
        open.set(false);
    }

    /** What stands under a pair of bars: its name, what was rolled, and what fair dice average. */
    String figures(String name, Spread spread, int index) {
        double expected = spread.expected(index);
        return words.say(
                "fair.figures", name, spread.seen().get(index), expected < 100 ? expected : Math.rint(expected));
    }

    String spoken(List<String> names, Spread spread) {
        return IntStream.range(0, names.size())
                .mapToObj(i -> words.say("fair.bar", names.get(i), spread.seen().get(i), spread.expected(i)))
                .collect(Collectors.joining("\n"));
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
}
