package parlour.daily;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.core.Agent;
import parlour.core.Engine;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.match.Header;
import parlour.match.Match;
import parlour.match.Recording;
import parlour.match.SavedMatch;
import parlour.match.Status;
import parlour.match.StoreException;
import parlour.presets.AllPresets;

/** Refuses a match file that claims to be a leg of a daily challenge, unless it is that leg, fairly played. */
public record DailyCheck(AllPresets presets) {
    /** For a file whose inputs have been shown to give its rounds. */
    public void check(SavedMatch<?, ?, ?> match, Path file) {
        match.header()
                .plan()
                .ownership()
                .filter(owner -> owner.kind().equals(Challenge.KIND))
                .ifPresent(owner -> faultOf(match).ifPresent(fault -> {
                    throw new StoreException("file.notDaily", file, owner.id(), fault);
                }));
    }

    private Optional<String> faultOf(SavedMatch<?, ?, ?> match) {
        MatchPlan<?, ?, ?> plan = match.header().plan();
        LocalDate date = Challenge.dateOf(match.summary()).orElse(null);
        if (date == null) {
            return fault("date");
        }
        Player person = plan.lineup().in(Seat.ONE);

        MatchPlan<?, ?, ?> set =
                new Challenge(date, presets).practice(match.header().game(), person);
        if (!set.rules().equals(plan.rules())
                || set.seed() != plan.seed()
                || !set.setup().equals(plan.setup())) {
            return fault("setup");
        }
        if (person.computer() || !opponents(set).equals(opponents(plan))) {
            return fault("players");
        }
        if (match.standing().forfeit() && match.standing().status() == Status.WON_BY_ONE) {
            return fault("forfeit");
        }
        return plan.rules().seats() == 1 ? Optional.empty() : firstOddMove(match);
    }

    private static List<Map<String, String>> opponents(MatchPlan<?, ?, ?> plan) {
        return plan.lineup().players().stream()
                .filter(Player::computer)
                .map(Player::parameters)
                .toList();
    }

    private static <S, I, E extends Engine<I, E>> Optional<String> firstOddMove(SavedMatch<S, I, E> saved) {
        Header<S, I, E> header = saved.header();
        Match<S, I, E> match = Match.unsaved(header.plan());
        Agent<I> computer =
                header.rules().computer(header.lineup().in(Seat.TWO), Seat.TWO, match.engine(), header.seed());
        for (Recording.Run run : saved.recording().runs()) {
            List<I> step = header.rules().decode(run.input());
            for (int times = 0; times < run.times(); times++) {
                int place = match.awaited().indexOf(Seat.TWO);
                if (place >= 0 && !computer.nextInput().equals(Optional.of(step.get(place)))) {
                    return fault("move", match.rounds() + 1);
                }
                step.forEach(match::play);
            }
        }
        return Optional.empty();
    }

    private static Optional<String> fault(String kind, Object... arguments) {
        return Optional.of(StoreException.phrase("notDaily." + kind, arguments));
    }
}
