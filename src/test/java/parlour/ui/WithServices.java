package parlour.ui;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import javafx.collections.FXCollections;
import parlour.storage.WithStorage;
import parlour.ui.setup.GameContext;
import parlour.words.Words;

/** What view-models need, over a real data folder and with no toolkit. */
public abstract class WithServices extends WithStorage {
    protected final Map<String, String> savedSettings = new HashMap<>();
    protected final Notices notices = new Notices();
    protected final FakeNavigator navigator = new FakeNavigator();

    /** Settings start from what earlier calls saved, as after a restart. */
    protected Services services() {
        return services(Runnable::run, Runnable::run);
    }

    protected Services services(Executor reader, Executor fx) {
        return new Services(
                stored.matches,
                stored.history,
                reader,
                fx,
                new Settings(savedSettings, (key, value) -> savedSettings.compute(key, (same, old) -> value)),
                notices,
                navigator.preferences,
                stored.folder.path());
    }

    protected GameContext context(String game) {
        return context(game, services());
    }

    protected GameContext context(String game, Services services) {
        return new GameContext(game, Words.of(game), services, FXCollections.observableArrayList(), navigator);
    }
}
