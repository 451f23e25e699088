package parlour.games.pong;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlour.core.Agent;
import parlour.core.Detail;
import parlour.core.Game;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.core.Rules;
import parlour.core.RulesKey;
import parlour.core.Seat;
import parlour.games.pong.bot.ComputerPlayer;
import parlour.games.pong.bot.DailyOpponent;
import parlour.games.pong.bot.PongRival;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongEvent;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.engine.Steer;

/** One mode of Pong: a step is one tick, in which both bats are steered, and a round is one point. */
public record PongRules(Mode mode) implements Rules<PongSetup, Steer, PongEngine> {
    public static final String ID = "pong";

    public static final Game GAME = Game.of(
            new PongRules(Mode.ARCADE),
            new PongRules(Mode.TUNNEL),
            new PongRules(Mode.CLASSIC),
            new PongRules(Mode.SURVIVAL));

    @Override
    public RulesKey key() {
        return new RulesKey(ID, mode.id(), 1);
    }

    @Override
    public int seats() {
        return mode.seats().size();
    }

    @Override
    public Class<PongSetup> setupType() {
        return PongSetup.class;
    }

    @Override
    public PongEngine start(PongSetup setup, long seed) {
        return new PongEngine(setup, seed);
    }

    @Override
    public Agent<Steer> computer(Player player, Seat seat, PongEngine engine, long seed) {
        if (DailyOpponent.is(player)) {
            return new DailyOpponent(seat, engine, seed);
        }
        // Shifted by the tick, or a resumed computer would make its opening mistakes all over again.
        long shifted = seed + engine.ticks();
        return PongRival.of(player)
                .map(rival -> new ComputerPlayer(rival, seat, engine, shifted))
                .orElseGet(() -> new ComputerPlayer(Level.of(player).orElseThrow(), seat, engine, shifted));
    }

    @Override
    public List<Detail> details() {
        return PongEvent.Point.DETAILS;
    }

    @Override
    public String encode(List<Steer> steers) {
        return steers.stream().map(steer -> steer.x() + " " + steer.y()).collect(Collectors.joining(" "));
    }

    @Override
    public List<Steer> decode(String text) {
        String[] speeds = text.split(" ", -1);
        if (speeds.length != 2 * seats()) {
            throw new IllegalArgumentException("Not two speeds for each bat: " + text);
        }
        return IntStream.range(0, seats())
                .mapToObj(bat -> new Steer(Integer.parseInt(speeds[2 * bat]), Integer.parseInt(speeds[2 * bat + 1])))
                .toList();
    }

    @Override
    public Optional<String> refusal(MatchPlan<PongSetup, Steer, PongEngine> plan) {
        if (plan.setup().mode() != mode) {
            return Optional.of("“setup.mode” is not the match's mode");
        }
        if (mode == Mode.SURVIVAL && plan.lineup().people().isEmpty()) {
            return Optional.of("“players” must be one person");
        }
        return plan.lineup().players().stream().anyMatch(player -> player.computer() && !isKnown(player))
                ? Optional.of("“players” has a computer with no level")
                : Optional.empty();
    }

    /** Half a second, so that with the write itself a crash loses less than one. */
    @Override
    public int stepsPerSave() {
        return Field.TICKS_PER_SECOND / 2;
    }

    private static boolean isKnown(Player computer) {
        return Level.of(computer).isPresent() || PongRival.of(computer).isPresent() || DailyOpponent.is(computer);
    }
}
