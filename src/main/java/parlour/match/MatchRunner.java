package parlour.match;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import parlour.core.Agent;
import parlour.core.Engine;
import parlour.core.Player;
import parlour.core.Seat;

/** Joins a match to whoever fills its seats. The window, the terminal and simulations all play through it. */
public final class MatchRunner<S, I, E extends Engine<I, E>> {
    private final Match<S, I, E> match;
    private final Map<Seat, Agent<I>> agents = new EnumMap<>(Seat.class);

    /** Computers play their own seats, and people's inputs come through {@link #play}. */
    public MatchRunner(Match<S, I, E> match) {
        this(match, Map.of());
    }

    /** As above, except in the seats that are given an agent, such as a person's held keys or a script. */
    public MatchRunner(Match<S, I, E> match, Map<Seat, ? extends Agent<I>> given) {
        this.match = match;
        agents.putAll(given);
        Header<S, I, E> header = match.header();
        for (Seat seat : header.lineup().seats()) {
            Player player = header.lineup().in(seat);
            if (player.computer() && !agents.containsKey(seat)) {
                agents.put(seat, header.rules().computer(player, seat, match.engine(), header.seed()));
            }
        }
    }

    /** Plays a match of computers to its end, and closes it. One that runs out of moves gives up. */
    public static <S, I, E extends Engine<I, E>> Standing playOut(Match<S, I, E> match) {
        try (match) {
            new MatchRunner<>(match).run();
            match.awaited().forEach(match::forfeit);
            return match.standing();
        }
    }

    /** Asks the agent of each awaited seat, and says whether that completed a step. The caller sets the pace. */
    public boolean step() {
        long before = match.steps();
        for (Seat seat : match.awaited()) {
            Agent<I> agent = agents.get(seat);
            if (agent != null) {
                agent.nextInput().ifPresent(input -> playAgent(seat, input));
            }
        }
        return match.steps() > before;
    }

    /** Plays on until the match is over, or waits for someone who has not chosen. */
    public void run() {
        boolean played = true;
        while (played) {
            played = step();
        }
    }

    /** Plays a person's input and then runs on, or says why the input was refused. */
    public Optional<String> play(Seat seat, I input) {
        Optional<String> refusal = match.play(seat, input);
        if (refusal.isEmpty()) {
            run();
        }
        return refusal;
    }

    private void playAgent(Seat seat, I input) {
        match.play(seat, input).ifPresent(refusal -> {
            throw new IllegalStateException("Seat " + seat.number() + " cannot play " + input + ": " + refusal);
        });
    }
}
