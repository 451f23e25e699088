package parlour.ui;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.testfx.api.FxToolkit;

/** Runs a test on the FX thread, with no window, since a JavaFX task reports there. */
public final class OnFxThread implements InvocationInterceptor {
    private static int running;

    /** An executor whose task has run, and been heard of, by the time it returns. */
    public static void runAtOnce(Runnable task) {
        task.run();
        // Tasks that this one sets off are heard of in the same wait.
        if (running++ == 0) {
            for (int seen = 0; seen != running; ) {
                seen = running;
                Object key = new Object();
                Platform.runLater(() -> Platform.exitNestedEventLoop(key, null));
                Platform.enterNestedEventLoop(key);
            }
            running = 0;
        }
    }

    @Override
    public void interceptBeforeEachMethod(
            Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext test) throws Throwable {
        run(call);
    }

    @Override
    public void interceptTestMethod(
            Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext test) throws Throwable {
        run(call);
    }

    @Override
    public void interceptTestTemplateMethod(
            Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext test) throws Throwable {
        run(call);
    }

    @Override
    public void interceptAfterEachMethod(
            Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext test) throws Throwable {
        run(call);
    }

    private static void run(Invocation<Void> call) throws Throwable {
        FxToolkit.registerPrimaryStage();
        CompletableFuture<Throwable> failure = new CompletableFuture<>();
        Platform.runLater(() -> {
            // A fault in a listener or a task's handler would otherwise only be printed.
            List<Throwable> faults = new ArrayList<>();
            Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> faults.add(fault));
            try {
                call.proceed();
            } catch (Throwable fault) {
                faults.add(fault);
            }
            failure.complete(faults.isEmpty() ? null : faults.get(0));
        });
        if (failure.get(60, TimeUnit.SECONDS) != null) {
            throw failure.get();
        }
    }
}
