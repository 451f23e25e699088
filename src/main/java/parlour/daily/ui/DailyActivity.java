package parlour.daily.ui;

import java.time.Clock;
import java.time.LocalDate;
import parlour.core.Player;
import parlour.daily.Attempt;
import parlour.daily.Challenge;
import parlour.daily.DailyRecord;
import parlour.presets.AllPresets;
import parlour.ui.Activity;
import parlour.ui.Navigator;
import parlour.ui.Services;
import parlour.words.Words;

/** The daily challenge as a place in the window. The clock's zone says which day it is. */
public record DailyActivity(Services services, Navigator navigator, AllPresets presets, Clock clock)
        implements Activity {
    public static final String ID = "daily";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public void open() {
        open(LocalDate.now(clock));
    }

    @Override
    public String waitingFor(Player person) {
        Words words = DailyViewModel.words();
        LocalDate today = LocalDate.now(clock);
        DailyRecord record = DailyRecord.of(
                person.name(),
                services.matches().ownedAndPlayedBy(Challenge.KIND, person).join(),
                presets);
        Attempt attempt = record.on(today);
        if (attempt.complete()) {
            return words.say("daily.waiting.done", attempt.points(), record.streak(today));
        }
        return attempt.begun()
                ? words.say(
                        "daily.waiting.begun",
                        attempt.legsFinished(),
                        attempt.legs().size())
                : words.say(
                        "daily.waiting",
                        words.name("twist", new Challenge(today, presets).twist()),
                        record.streak(today));
    }

    private void open(LocalDate date) {
        navigator.show(ID, new DailyView(new DailyViewModel(services, navigator, presets, clock, date, this::open)));
    }
}
