package parlour.ui;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.storage.WithStorage;
import parlour.ui.setup.GameContext;
import parlour.words.Words;

/** What view-models need, over a real data folder and with no window. Tasks run at once unless a test holds them. */
@ExtendWith(OnFxThread.class)
public abstract class WithServices extends WithStorage {
    protected final Map<String, String> savedSettings = new HashMap<>();
    protected final FakeNavigator navigator = new FakeNavigator();
    protected final Notices notices = navigator.notices;
    protected final FakeDialogs dialogs = new FakeDialogs();
    protected final FakeScheduler scheduler = new FakeScheduler();

    /** Settings start from what earlier calls saved, as after a restart. */
    protected Services services() {
        return services(OnFxThread::runAtOnce);
    }

    protected Services services(Executor executor) {
        Tasks tasks = new Tasks(executor, notices);
        Settings settings =
                new Settings(savedSettings, (key, value) -> savedSettings.compute(key, (same, old) -> value));
        return new Services(
                stored.matches,
                stored.history,
                tasks,
                scheduler,
                dialogs,
                notices,
                settings,
                navigator.preferences,
                new Household(stored.matches, tasks, settings),
                SameSeeds.supplier(),
                stored.folder.path());
    }

    protected GameContext context(String game) {
        return new GameContext(game, Words.of(game), services(), navigator);
    }
}
