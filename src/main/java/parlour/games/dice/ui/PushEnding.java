package parlour.games.dice.ui;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.audio.Effect;
import parlour.core.Lineup;
import parlour.core.Seat;
import parlour.games.dice.DiceMode;
import parlour.games.dice.PushRules;
import parlour.games.dice.bot.Temper;
import parlour.games.dice.engine.PushEngine;
import parlour.games.dice.engine.PushMove;
import parlour.games.dice.engine.PushRound;
import parlour.games.dice.engine.PushSetup;
import parlour.ui.MatchOwner;
import parlour.ui.play.Ending;
import parlour.ui.play.MatchViewModel;
import parlour.words.Words;

/** How a match of Push Your Luck ends. */
record PushEnding(MatchViewModel<PushSetup, PushMove, PushEngine> match, DiceSetupViewModel setup) implements Ending {
    private static final int GREAT_DEFICIT = 700;
    private static final int GREAT_POT = 600;

    @Override
    public String highlight() {
        Words words = match.words();
        Seat winner = match.winner().orElse(Seat.ONE);
        List<PushRound> rounds = match.current().engine().rounds();
        return Ending.comeback(rounds.stream().map(PushRound::after), winner, GREAT_DEFICIT)
                .map(worst -> words.say("end.comeback", match.name(winner), worst.one(), worst.two()))
                .or(() -> greatest(rounds, PushRound.Result.LOST)
                        .filter(round -> round.pot() >= GREAT_POT)
                        .map(this::describe))
                .or(() -> rounds.stream()
                        .max(Comparator.comparingInt(round -> round.after().of(winner)
                                - round.before().score().of(winner)))
                        .map(this::describe))
                .orElse("");
    }

    @Override
    public Effect fanfare() {
        return DiceSounds.FANFARE;
    }

    /** The next temper up, for a person who has beaten one. */
    @Override
    public Optional<MatchOwner.Suggestion> suggestion() {
        Lineup players = match.lineup();
        return match.winner()
                .filter(seat -> players.people().equals(List.of(seat)))
                .flatMap(seat -> Temper.of(players.in(seat.other()))
                        .flatMap(beaten -> Stream.of(Temper.values())
                                .filter(next -> next.compareTo(beaten) > 0)
                                .findFirst())
                        .map(next -> new MatchOwner.Suggestion(
                                match.words().say("end.harder", next.player().name()), seed -> {
                                    setup.players(DiceMode.PUSH).keepOpponent(seat.other(), next.player());
                                    return PushRules.plan(players.with(seat.other(), next.player()), seed);
                                })));
    }

    private static Optional<PushRound> greatest(List<PushRound> rounds, PushRound.Result result) {
        return rounds.stream().filter(round -> round.result() == result).max(Comparator.comparingInt(PushRound::pot));
    }

    private String describe(PushRound round) {
        return match.words().say("push.end." + round.result(), match.name(round.mover()), round.pot());
    }
}
