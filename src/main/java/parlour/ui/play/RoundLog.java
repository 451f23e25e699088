package parlour.ui.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** A match's rounds for a list view, newest first. */
public final class RoundLog<T> {
    private final ObservableList<T> newestFirst = FXCollections.observableArrayList();
    private final ObservableList<T> view = FXCollections.unmodifiableObservableList(newestFirst);

    public ObservableList<T> items() {
        return view;
    }

    /** Adds, in one change, the rounds that it does not have yet. After a jump back, it drops those still to come. */
    public void catchUp(List<T> oldestFirst) {
        newestFirst.remove(0, Math.max(0, newestFirst.size() - oldestFirst.size()));
        List<T> missing = new ArrayList<>(oldestFirst.subList(newestFirst.size(), oldestFirst.size()));
        Collections.reverse(missing);
        newestFirst.addAll(0, missing);
    }
}
