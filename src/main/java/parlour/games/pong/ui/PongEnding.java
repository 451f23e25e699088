package parlour.games.pong.ui;

import java.util.Optional;
import java.util.stream.Stream;
import parlour.audio.Effect;
import parlour.core.Lineup;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.engine.Steer;
import parlour.match.Header;
import parlour.ui.MatchOwner;
import parlour.ui.play.Ending;
import parlour.ui.play.MatchViewModel;
import parlour.ui.setup.NamePickerViewModel;
import parlour.words.Words;

/** How a match of Pong ends. */
record PongEnding(MatchViewModel<PongSetup, Steer, PongEngine> match, NamePickerViewModel lobby) implements Ending {
    private static final int GREAT_DEFICIT = 3;

    @Override
    public String highlight() {
        Words words = match.words();
        PongEngine engine = match.current().engine();
        if (engine.setup().mode() == Mode.SURVIVAL) {
            return words.say(
                    "survival.speed",
                    (double) engine.fastestBall()
                            * Field.UNIT
                            / Field.TICKS_PER_SECOND
                            / engine.setup().tuning().serveSpeed());
        }
        return match.winner()
                .flatMap(seat -> Ending.comeback(Stream.of(engine.furthestBehind(seat)), seat, GREAT_DEFICIT)
                        .map(worst -> words.say("end.comeback", match.name(seat), worst.one(), worst.two())))
                .or(() -> match.winner()
                        .filter(seat -> engine.score().of(seat.other()) == 0)
                        .map(seat -> words.say("end.shutOut", match.name(seat))))
                .orElseGet(() -> words.say("end.rally", engine.longestRally()));
    }

    @Override
    public Effect fanfare() {
        return PongSounds.FANFARE;
    }

    /** For a person against the computer: the next level up after a win, and the one below after a heavy loss. */
    @Override
    public Optional<MatchOwner.Suggestion> suggestion() {
        Lineup players = match.lineup();
        if (players.seats().size() == 1 || players.people().size() != 1) {
            return Optional.empty();
        }
        Seat computer = players.people().get(0).other();
        Score score = match.current().engine().score();
        boolean won = score.of(computer.other()) > score.of(computer);
        boolean heavyLoss = score.of(computer) > 2 * score.of(computer.other()) + 1;
        return Level.of(players.in(computer))
                .flatMap(level -> won ? level.harder() : heavyLoss ? level.easier() : Optional.<Level>empty())
                .map(Level::player)
                .map(next -> new MatchOwner.Suggestion(
                        match.words().say(won ? "end.harder" : "end.try", next.name()), seed -> {
                            lobby.keepOpponent(computer, next);
                            Header<PongSetup, Steer, PongEngine> header =
                                    match.current().header();
                            return header.rules().plan(header.setup(), players.with(computer, next), seed);
                        }));
    }
}
