package parlour.games.texty.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The line being typed, with the lines typed before it and the ways to complete it. */
final class PromptViewModel {
    private final StringProperty text = new SimpleStringProperty("");
    private final Function<String, List<String>> completer;
    private final List<String> earlier = new ArrayList<>();
    private List<String> offers = List.of();
    private int recalled;
    private String draft = "";

    PromptViewModel(Function<String, List<String>> completer) {
        this.completer = completer;
    }

    StringProperty textProperty() {
        return text;
    }

    /** Empties the line and returns what it held. */
    String submit() {
        String line = text.get().strip();
        if (!line.isEmpty()
                && (earlier.isEmpty() || !earlier.get(earlier.size() - 1).equals(line))) {
            earlier.add(line);
        }
        recalled = earlier.size();
        offers = List.of();
        text.set("");
        return line;
    }

    /** -1 for an earlier line and 1 for a later one. Past the latest is whatever was being typed. */
    void recall(int step) {
        if (recalled == earlier.size()) {
            draft = text.get();
        }
        recalled = Math.max(0, Math.min(earlier.size(), recalled + step));
        text.set(recalled == earlier.size() ? draft : earlier.get(recalled));
    }

    /** Asked again, gives the next completion of the same beginning. */
    void complete() {
        int shown = offers.size() > 1 ? offers.indexOf(text.get()) : -1;
        if (shown < 0) {
            offers = completer.apply(text.get());
        }
        if (!offers.isEmpty()) {
            text.set(offers.get((shown + 1) % offers.size()));
        }
    }
}
