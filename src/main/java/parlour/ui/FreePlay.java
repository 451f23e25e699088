package parlour.ui;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.core.MatchPlan;
import parlour.match.Header;
import parlour.match.Match;
import parlour.match.Matches;
import parlour.words.Words;

/** Owns the matches that are played for their own sake. */
public final class FreePlay implements MatchOwner {
    private final Services services;
    private final Navigator navigator;
    private final Matches matches;

    public FreePlay(Services services, Navigator navigator) {
        this.services = services;
        this.navigator = navigator;
        matches = services.matches();
    }

    /** Leaves any unfinished match as it is. */
    public Match<?, ?, ?> start(MatchPlan<?, ?, ?> plan) {
        Match<?, ?, ?> match = matches.start(plan);
        play(match);
        return match;
    }

    /** The same, for a plan whose seed no one chose. */
    public void startFresh(MatchPlan<?, ?, ?> plan) {
        if (plan.rules().followsLastMatch()) {
            navigator.whenLoaded("start", () -> matches.afterLast(plan), this::start);
        } else {
            start(plan);
        }
    }

    public void resume(String matchId) {
        navigator.whenLoaded("resume " + matchId, () -> matches.resume(matchId), this::play);
    }

    public void resumeLatest(String game) {
        navigator.whenLoaded("resume " + game, () -> matches.resumeLatest(game), this::play);
    }

    /** Starts a stored match's setup on a fresh seed. */
    public void playAgain(String matchId) {
        navigator.whenLoaded(
                "play again " + matchId,
                () -> matches.load(matchId),
                saved -> startFresh(saved.header().plan().reseeded(services.freshSeed())));
    }

    @Override
    public List<NextStep> nextSteps(Match<?, ?, ?> ended, Optional<Suggestion> suggestion) {
        Header<?, ?, ?> header = ended.header();
        Words words = Words.of(header.game());
        return Stream.concat(
                        suggestion.stream()
                                .map(next -> new NextStep(
                                        next.label(),
                                        "N",
                                        () -> startFresh(next.plan().apply(services.freshSeed())))),
                        Stream.of(
                                new NextStep(
                                        words.say(words.keyFor(header.rules().key(), "end.rematch")),
                                        "R",
                                        () -> startFresh(header.plan().reseeded(services.freshSeed()))),
                                new NextStep(
                                        words.say("end.rounds"),
                                        "H",
                                        () -> navigator.showMatch(header.game(), header.id())),
                                new NextStep(words.say("place.home"), "Esc", this::leave)))
                .toList();
    }

    @Override
    public void leave() {
        navigator.home();
    }

    @Override
    public Optional<Runnable> restart(Match<?, ?, ?> match) {
        return Optional.of(match.header())
                .filter(header -> header.plan().ownership().isEmpty())
                .map(header -> () -> {
                    match.close();
                    services.tasks().run(matches.abandon(header.id())::join, abandoned -> {});
                    startFresh(header.plan().reseeded(services.freshSeed()));
                });
    }

    @Override
    public boolean playsOn(Match<?, ?, ?> full) {
        services.notices().post(Words.shared().say("play.rolledOver"));
        play(matches.rollOver(full));
        return true;
    }

    private void play(Match<?, ?, ?> match) {
        navigator.play(match, this);
    }
}
