package parlour.rivals.ui;

import java.util.List;
import java.util.Optional;
import parlour.core.Ownership;
import parlour.core.Player;
import parlour.match.Match;
import parlour.match.MatchSummary;
import parlour.presets.Rival;
import parlour.rivals.Ladder;
import parlour.ui.MatchOwner;
import parlour.ui.Navigator;
import parlour.ui.Question;
import parlour.ui.Services;
import parlour.words.Words;

/** Starts and owns the current person's matches against one rival. */
record RivalMatches(Services services, Navigator navigator, Ladder ladder, Rival rival) implements MatchOwner {
    void start() {
        Player person = services.household().current();
        navigator.whenLoaded(
                "rival " + rival.name(),
                () -> services.tasks().startEarly(() -> ladder.plan(rival, person, services.freshSeed())),
                plan -> afterTelling(
                        plan.ownership(),
                        () -> navigator.play(services.matches().start(plan), this)));
    }

    void resume(String matchId) {
        navigator.whenLoaded(
                "resume " + matchId, () -> services.matches().resume(matchId), match -> navigator.play(match, this));
    }

    @Override
    public Optional<String> goal(Match<?, ?, ?> match) {
        return Ladder.markOf(match.header().plan().ownership())
                .map(mark -> gameWords().say("rival.goal", rival.name(), mark));
    }

    @Override
    public Optional<String> remark(Match<?, ?, ?> ended) {
        Words words = RivalsViewModel.words();
        if (won(ended)) {
            return Optional.of(words.say("rivals.remark", rival.name(), line("loses")));
        }
        return Ladder.markOf(ended.header().plan().ownership())
                .map(mark -> words.say("rivals.short", rival.name(), mark, line("hint")))
                .or(() -> Optional.of(words.say("rivals.remark.hint", rival.name(), line("wins"), line("hint"))));
    }

    @Override
    public List<NextStep> nextSteps(Match<?, ?, ?> ended, Optional<Suggestion> suggestion) {
        Words words = RivalsViewModel.words();
        NextStep back = new NextStep(words.say("rivals.ladder"), "Esc", this::leave);
        return won(ended) ? List.of(back) : List.of(new NextStep(words.say("rivals.tryAgain"), "R", this::start), back);
    }

    @Override
    public void leave() {
        navigator.open(RivalsActivity.ID);
    }

    /** A run has a mark to reach, which the game's own screen knows nothing of. */
    private void afterTelling(Optional<Ownership> ownership, Runnable play) {
        markText(ownership)
                .ifPresentOrElse(
                        text -> services.dialogs()
                                .ask(Question.of(
                                        rival.name(),
                                        text,
                                        Question.Choice.of(
                                                RivalsViewModel.words().say("rivals.go"), play))),
                        play);
    }

    private Optional<String> markText(Optional<Ownership> ownership) {
        return Ladder.markOf(ownership).map(mark -> gameWords().say("rival.mark", rival.name(), mark));
    }

    private static boolean won(Match<?, ?, ?> ended) {
        return Ladder.won(MatchSummary.of(ended.header(), ended.standing()));
    }

    private String line(String kind) {
        return gameWords().say("rival." + rival.name() + "." + kind);
    }

    private Words gameWords() {
        return services.preferences().wordings().of(rival.game());
    }
}
