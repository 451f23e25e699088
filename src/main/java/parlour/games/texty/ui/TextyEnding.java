package parlour.games.texty.ui;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.audio.Effect;
import parlour.core.Seat;
import parlour.games.texty.TextyRules;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.MazeMap;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextySetup;
import parlour.ui.MatchOwner;
import parlour.ui.play.Ending;
import parlour.ui.play.MatchViewModel;

/** How a run of Texty ends. */
record TextyEnding(MatchViewModel<TextySetup, Move, TextyEngine> match, TextySetupViewModel lobby) implements Ending {
    private static final int LAST_FEW_HP = 10;

    @Override
    public String highlight() {
        TextyEngine engine = match.current().engine();
        List<MazeMap.Cell> rooms = engine.chart().cells();
        long seen = rooms.stream().filter(MazeMap.Cell::visited).count();
        String story;
        if (!escaped()) {
            story = engine.sight().wayOut() ? "atTheDoor" : "fell";
        } else if (engine.hero().hp() <= LAST_FEW_HP) {
            story = "barely";
        } else {
            story = seen == rooms.size() ? "everyRoom" : "unseen";
        }
        return match.words()
                .say("end." + story, match.name(Seat.ONE), engine.hero().hp(), seen, rooms.size() - seen);
    }

    @Override
    public Effect fanfare() {
        return TextySounds.DAYLIGHT;
    }

    /** The next difficulty up, after an escape. */
    @Override
    public Optional<MatchOwner.Suggestion> suggestion() {
        TextySetup played = match.current().header().setup();
        return Stream.of(Difficulty.values())
                .filter(next -> escaped() && next.compareTo(played.difficulty()) > 0)
                .findFirst()
                .map(next -> new MatchOwner.Suggestion(
                        match.words().say("end.try", match.words().name("difficulty", next)), seed -> {
                            lobby.difficultyProperty().set(next);
                            return TextyRules.plan(match.lineup().in(Seat.ONE), played.again(next, seed), seed);
                        }));
    }

    private boolean escaped() {
        return match.winner().equals(Optional.of(Seat.ONE));
    }
}
