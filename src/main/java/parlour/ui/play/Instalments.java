package parlour.ui.play;

import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;

/** Does a long job on the FX thread a little at a time, so that the window draws and hears keys in between. */
public final class Instalments {

    private Instalments() {}

    /** Repeats the step until it returns false, {@code size} times a turn. The first turn is taken at once. */
    public static void run(Executor fx, int size, BooleanSupplier step, Runnable then) {
        for (int i = 0; i < size; i++) {
            if (!step.getAsBoolean()) {
                then.run();
                return;
            }
        }
        fx.execute(() -> run(fx, size, step, then));
    }
}
