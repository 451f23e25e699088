package parlour.ui;

import java.util.ArrayList;
import java.util.List;
import javafx.util.Subscription;

/** A clock that moves only when a test moves it. */
public final class FakeScheduler implements Scheduler {
    private record Timer(long due, Runnable action) {}

    private final List<Timer> timers = new ArrayList<>();
    private long now;

    @Override
    public Subscription after(int millis, Runnable action) {
        Timer timer = new Timer(now + millis, action);
        timers.add(timer);
        return () -> timers.remove(timer);
    }

    public void pass(int millis) {
        now += millis;
        for (Timer timer : List.copyOf(timers)) {
            if (timer.due() <= now && timers.remove(timer)) {
                timer.action().run();
            }
        }
    }

    public boolean waiting() {
        return !timers.isEmpty();
    }
}
