package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

class FxQueueIT {
    @Test
    void earlyWorkWaitsForTheStartAndKeepsItsOrder() throws Exception {
        FxToolkit.registerPrimaryStage();
        List<Integer> done = new CopyOnWriteArrayList<>();
        FxQueue queue = new FxQueue();
        queue.execute(() -> done.add(1));
        queue.execute(() -> done.add(2));
        WaitForAsyncUtils.waitForFxEvents();
        assertThat(done).isEmpty();

        queue.start();
        queue.execute(() -> done.add(3));

        WaitForAsyncUtils.waitForFxEvents();
        assertThat(done).containsExactly(1, 2, 3);
    }
}
