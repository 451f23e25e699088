package parlour.ui.home;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import parlour.core.Player;
import parlour.ui.Activity;
import parlour.ui.Household;
import parlour.ui.LatestTask;
import parlour.ui.Services;
import parlour.words.Words;

/** Who is playing, and what is waiting for them. */
public final class HomeViewModel {
    private final Words words = Words.shared();
    private final Services services;
    private final Household household;
    private final List<Activity> activities;
    private final LatestTask lookup;
    private final ObjectProperty<Map<Activity, String>> waiting = new SimpleObjectProperty<>(Map.of());

    public HomeViewModel(Services services, List<Activity> activities) {
        this.services = services;
        this.activities = activities;
        household = services.household();
        lookup = new LatestTask(services.tasks());
    }

    Services services() {
        return services;
    }

    List<Activity> activities() {
        return activities;
    }

    ObservableValue<String> greeting() {
        return household
                .currentProperty()
                .map(name -> household.isNamed() ? words.say("home.greeting", name) : words.say("home.title"));
    }

    /** Empty until the history has answered. */
    ObservableValue<String> waitingAt(Activity activity) {
        return waiting.map(lines -> lines.getOrDefault(activity, ""));
    }

    void refresh() {
        household.refresh();
        Player person = household.current();
        lookup.start(
                monitor -> activities.stream()
                        .collect(Collectors.toMap(activity -> activity, activity -> activity.waitingFor(person))),
                waiting::set);
    }
}
