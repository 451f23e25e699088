package parlour.games.texty.editor.ui.parts;

import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import parlour.ui.Notices;

/**
 * The editor's threads.
 *
 * @param disk one thread, so that files are written in the order asked
 * @param thinking for checks and scripted play
 */
public record Crew(Executor disk, Executor thinking, Executor fx, Notices notices) {
    /** Hands the result to the FX thread. Any failure is a bug, and is reported as one. */
    public <T> void run(Executor thread, Callable<T> work, Consumer<T> use) {
        run(thread, work, use, notices::trouble);
    }

    public <T> void run(Executor thread, Callable<T> work, Consumer<T> use, Consumer<Exception> failed) {
        thread.execute(() -> {
            Runnable outcome;
            try {
                T result = work.call();
                outcome = () -> use.accept(result);
            } catch (Exception failure) {
                outcome = () -> failed.accept(failure);
            }
            fx.execute(outcome);
        });
    }
}
