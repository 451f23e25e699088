package parlour.games.texty.editor;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Function;
import parlour.games.texty.pack.Draft;

/** A draft with every state that it has been through. Drafts share what is unchanged, so there is no limit. */
public final class Edits {
    private record Step(Draft before, Draft after, Spot from, Spot to) {}

    private final Deque<Step> done = new ArrayDeque<>();
    private final Deque<Step> undone = new ArrayDeque<>();
    private Draft draft;
    private boolean running;

    public Edits(Draft start) {
        draft = start;
    }

    public Draft draft() {
        return draft;
    }

    /** One step, unless it changes nothing. Undoing it will show {@code from}, and redoing it {@code to}. */
    public void make(Draft next, Spot from, Spot to) {
        endRun();
        step(next, from, to);
        endRun();
    }

    /** As {@link #make}, but a run of these in one spot, such as the letters of a word, is one step. */
    public void extend(Draft next, Spot where) {
        step(next, where, where);
    }

    private void step(Draft next, Spot from, Spot to) {
        if (next.equals(draft)) {
            return;
        }
        Draft before = running && done.getFirst().to().equals(from) ? done.pop().before() : draft;
        running = !next.equals(before);
        if (running) {
            done.push(new Step(before, next, from, to));
        }
        undone.clear();
        draft = next;
    }

    public void endRun() {
        running = false;
    }

    public boolean canUndo() {
        return !done.isEmpty();
    }

    public boolean canRedo() {
        return !undone.isEmpty();
    }

    /** Returns where the step was made, if there was one to undo. */
    public Optional<Spot> undo() {
        return move(done, undone, Step::before).map(Step::from);
    }

    public Optional<Spot> redo() {
        return move(undone, done, Step::after).map(Step::to);
    }

    private Optional<Step> move(Deque<Step> from, Deque<Step> to, Function<Step, Draft> state) {
        endRun();
        if (from.isEmpty()) {
            return Optional.empty();
        }
        Step step = from.pop();
        to.push(step);
        draft = state.apply(step);
        return Optional.of(step);
    }
}
