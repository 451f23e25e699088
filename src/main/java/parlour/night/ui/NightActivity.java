package parlour.night.ui;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import parlour.core.Player;
import parlour.night.Night;
import parlour.night.NightResults;
import parlour.night.Nights;
import parlour.presets.AllPresets;
import parlour.ui.Activity;
import parlour.ui.Navigator;
import parlour.ui.Screen;
import parlour.ui.Services;
import parlour.ui.lobby.AllGameScreens;
import parlour.words.Words;

/** Games night as a place in the window: the night that is going on, or else a new one to set up. */
public final class NightActivity implements Activity {
    public static final String ID = "night";

    private final Services services;
    private final Navigator navigator;
    private final AllGameScreens games;
    private final Nights nights;
    private final Clock clock;

    public NightActivity(
            Services services, Navigator navigator, AllGameScreens games, AllPresets presets, Clock clock) {
        this.services = services;
        this.navigator = navigator;
        this.games = games;
        this.clock = clock;
        nights = new Nights(services.matches(), presets);
        // From a task, because this is the storage thread, which cannot wait for its own work.
        services.matches()
                .listen((from, to) ->
                        Platform.runLater(() -> services.tasks().run(() -> nights.rename(from, to), changed -> {})));
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public void open() {
        navigator.whenLoaded(
                ID,
                () -> services.tasks().startEarly(nights::latest),
                latest -> latest.filter(results -> !results.over())
                        .ifPresentOrElse(results -> show(results.night()), () -> setUp(latest)));
    }

    @Override
    public String waitingFor(Player person) {
        return nights.latest()
                .map(this::describe)
                .orElseGet(() -> NightWords.bundle().say("night.waiting.first"));
    }

    /** History's tab. */
    public Screen pastNights() {
        return new PastNightsView(new PastNightsViewModel(services, nights, this::show));
    }

    private String describe(NightResults results) {
        Words words = NightWords.bundle();
        List<String> winners = NightWords.winners(results);
        return results.over()
                ? words.say("night.waiting.last", String.join(", ", winners), winners.size())
                : words.say("night.waiting.on", results.settled(), results.all().size());
    }

    private void setUp(Optional<NightResults> last) {
        NightSetupViewModel model = new NightSetupViewModel(services, nights, clock, this::show);
        navigator.show(
                ID,
                new NightSetupView(
                        model,
                        last.filter(results -> results.latest().isPresent())
                                .map(results -> () -> show(results.night()))));
    }

    private void show(Night night) {
        NightViewModel model = new NightViewModel(services, navigator, nights, night, this::show);
        navigator.show(ID, new NightView(model, games));
    }
}
