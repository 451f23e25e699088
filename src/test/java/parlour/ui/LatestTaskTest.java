package parlour.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LatestTaskTest extends WithServices {
    private final List<Runnable> held = new ArrayList<>();
    private final List<String> heard = new ArrayList<>();

    @Test
    void aTaskThatIsOvertakenIsNeverHeardOfEvenIfItHadFinished() {
        LatestTask latest = new LatestTask(services(held::add).tasks());
        latest.start(monitor -> "first", heard::add);
        held.get(0).run();
        latest.start(monitor -> "second", heard::add);
        assertThat(latest.running().get()).isTrue();

        OnFxThread.runAtOnce(held.get(1));

        assertThat(heard).containsExactly("second");
        assertThat(latest.running().get()).isFalse();
    }

    @Test
    void cancellingReachesTheWorkWithoutInterruptingItsThread() {
        LatestTask latest = new LatestTask(services(held::add).tasks());
        latest.start(
                monitor -> {
                    latest.cancel();
                    return heard.add(monitor.isCancelled() + " " + Thread.interrupted());
                },
                done -> heard.add("done"));

        OnFxThread.runAtOnce(held.get(0));

        assertThat(heard).containsExactly("true false");
    }

    @Test
    void aFailureIsToldToThePlayer() {
        new LatestTask(services().tasks())
                .start(monitor -> stored.matches.load("nothing").join(), match -> heard.add("done"));

        assertThat(heard).isEmpty();
        assertThat(notices.currentProperty().get()).isEqualTo("There is no match nothing.");
    }
}
