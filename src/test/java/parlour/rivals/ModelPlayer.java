package parlour.rivals;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlour.app.Games;
import parlour.core.Agent;
import parlour.core.Engine;
import parlour.core.Rng;
import parlour.core.Rules;
import parlour.core.Seat;
import parlour.core.Seeds;
import parlour.games.dice.DiceRules;
import parlour.games.dice.PushRules;
import parlour.games.dice.bot.PotLimit;
import parlour.games.dice.bot.Temper;
import parlour.games.dice.engine.PushMove;
import parlour.games.dice.engine.PushPosition;
import parlour.games.pong.PongRules;
import parlour.games.pong.bot.ComputerPlayer;
import parlour.games.pong.engine.Level;
import parlour.games.rps.RpsRules;
import parlour.games.rps.TwoPlayerRules;
import parlour.games.rps.engine.Exchange;
import parlour.games.rps.engine.ExchangeResult;
import parlour.games.rps.engine.OpponentKind;
import parlour.games.rps.engine.RpsEngine;
import parlour.games.rps.engine.RpsInput;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Throw;
import parlour.games.texty.TextyRules;
import parlour.games.texty.bot.Explorer;
import parlour.games.texty.bot.PlayStyle;
import parlour.games.texty.engine.Hero;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.TextyEngine;
import parlour.match.Match;
import parlour.match.MatchRunner;
import parlour.match.MatchSummary;
import parlour.match.Plans;
import parlour.presets.Rival;

/** Scripted players who stand in for people. They show which of two rivals is harder, not how hard a person finds them. */
public enum ModelPlayer {
    /** Plays passably, and has noticed nothing about the rival. */
    CASUAL,
    /** Plays well, and follows the rival's hint. */
    PRACTISED;

    /** The share of so many matches that it wins, from 0 to 1. */
    public double winRate(Rival rival, int matches) {
        Ladder ladder = new Ladder(Games.PRESETS);
        Rng seeds = Rng.stream(1, rival.name());
        int won = 0;
        for (int i = 0; i < matches; i++) {
            Match<?, ?, ?> match = Match.unsaved(ladder.plan(rival, Plans.ANA, Seeds.shortOne(seeds)));
            play(match);
            won += Ladder.won(MatchSummary.of(match.header(), match.standing())) ? 1 : 0;
        }
        return (double) won / matches;
    }

    /** Plays the people's seats of any ready-made match to its end. */
    public void play(Match<?, ?, ?> match) {
        long seed = match.header().seed();
        Rng rng = Rng.stream(seed, "model player");
        Rules<?, ?, ?> rules = match.header().rules();
        if (rules instanceof PongRules) {
            var pong = match.as(PongRules.class);
            run(
                    pong,
                    seat -> new ComputerPlayer(
                            this == PRACTISED ? Level.HARD : Level.NORMAL, seat, pong.engine(), seed + 1));
        } else if (rules instanceof PushRules) {
            var push = match.as(PushRules.class);
            run(push, seat -> () -> Optional.of(push(push.engine().position())));
        } else if (rules instanceof DiceRules) {
            run(match.as(DiceRules.class), DiceRules.BOTH_ROLL::get);
        } else if (rules instanceof TwoPlayerRules) {
            run(match.as(TwoPlayerRules.class), seat -> () -> Optional.of(rng.pick(Throw.ALL)));
        } else if (rules instanceof RpsRules) {
            var rps = match.as(RpsRules.class);
            run(rps, seat -> () -> Optional.of(RpsInput.human(hand(rps, rng))));
        } else {
            var texty = match.as(TextyRules.class);
            run(texty, seat -> hero(texty.engine(), rng));
            match.forfeit(Seat.ONE);
        }
    }

    private static <S, I, E extends Engine<I, E>> void run(Match<S, I, E> match, Function<Seat, Agent<I>> agent) {
        new MatchRunner<>(
                        match, match.header().lineup().people().stream().collect(Collectors.toMap(seat -> seat, agent)))
                .run();
    }

    private PushMove push(PushPosition position) {
        return this == PRACTISED ? Temper.PERFECT.choose(position) : new PotLimit(200).choose(position);
    }

    /** Half the time it does as people tend to: stays after a win, and otherwise moves on. */
    private Throw hand(Match<RpsSetup, RpsInput, RpsEngine> match, Rng rng) {
        List<Exchange> past = match.engine().exchanges();
        if (past.isEmpty()) {
            return rng.pick(Throw.ALL);
        }
        Exchange last = past.get(past.size() - 1);
        // Even with the hint, it loses track one throw in three.
        if (this == CASUAL || rng.below(3) == 0) {
            Throw usual = last.result() == ExchangeResult.HUMAN_WIN
                    ? last.human()
                    : last.human().beater();
            return rng.below(2) == 0 ? usual : rng.pick(Throw.ALL);
        }
        return switch (OpponentKind.of(match.header().lineup().in(Seat.TWO)).orElseThrow()) {
            case CREATURE -> last.human().beater();
            case READER ->
                IntStream.range(1, past.size())
                        .filter(round -> past.get(round - 1).human() == last.human())
                        .mapToObj(round -> past.get(round).human().victim())
                        .reduce((earlier, later) -> later)
                        .orElseGet(() -> rng.pick(Throw.ALL));
            default -> rng.pick(Throw.ALL);
        };
    }

    /** It knows half the riddles, or with the hint works out most of them and fights with care. */
    private Agent<Move> hero(TextyEngine engine, Rng rng) {
        long knowledge = rng.nextLong();
        Explorer explorer = new Explorer(
                this == PRACTISED ? PlayStyle.CAREFUL : PlayStyle.RECKLESS,
                question -> engine.riddle()
                        .filter(riddle -> Rng.stream(knowledge, question).below(10) < (this == PRACTISED ? 7 : 5))
                        .map(riddle -> riddle.answers().get(0)));
        return () -> engine.moves() < 10_000
                ? lastDrink(engine).or(() -> explorer.next(engine.sight(), engine.hero()))
                : Optional.empty();
    }

    private Optional<Move> lastDrink(TextyEngine engine) {
        Hero hero = engine.hero();
        boolean leaving = engine.sight().wayOut() && engine.sight().occupant().isEmpty();
        return hero.bag().stream()
                .filter(item ->
                        this == PRACTISED && leaving && item.kind() == Item.Kind.POTION && hero.hp() < hero.maxHp())
                .findFirst()
                .map(Move::use);
    }
}
