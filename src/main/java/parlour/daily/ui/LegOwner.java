package parlour.daily.ui;

import java.util.List;
import java.util.Optional;
import parlour.core.MatchPlan;
import parlour.daily.Challenge;
import parlour.match.Match;
import parlour.ui.MatchOwner;
import parlour.ui.Navigator;
import parlour.ui.Services;
import parlour.words.Words;

/** Owns one leg of a challenge, counted or for practice. */
record LegOwner(Services services, Navigator navigator, Challenge challenge, Runnable goBack) implements MatchOwner {
    void start(MatchPlan<?, ?, ?> plan) {
        navigator.play(services.matches().start(plan), this);
    }

    @Override
    public Optional<String> remark(Match<?, ?, ?> ended) {
        return Optional.of(DailyViewModel.words()
                .say(
                        isPractice(ended) ? "daily.remark.practice" : "daily.remark",
                        challenge.points(ended.header().game(), ended.standing()),
                        Challenge.POINTS_A_LEG));
    }

    @Override
    public List<NextStep> nextSteps(Match<?, ?, ?> ended, Optional<Suggestion> suggestion) {
        Words words = DailyViewModel.words();
        NextStep back = new NextStep(words.say("daily.back"), "Esc", goBack);
        NextStep again = new NextStep(
                words.say("daily.again"), "R", () -> start(ended.header().plan()));
        return isPractice(ended) ? List.of(back, again) : List.of(back);
    }

    @Override
    public void leave() {
        goBack.run();
    }

    private static boolean isPractice(Match<?, ?, ?> match) {
        return match.header().plan().ownership().isEmpty();
    }
}
