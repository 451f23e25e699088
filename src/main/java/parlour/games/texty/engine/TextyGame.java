package parlour.games.texty.engine;

import java.util.List;
import parlour.core.Detail;
import parlour.core.Game;
import parlour.core.Lineup;

/** Texty: an input is one command that changes something, and a round is one fight, riddle or lock. */
public final class TextyGame implements Game<TextySetup, Move, TextyEngine> {
    @Override
    public String id() {
        return "texty";
    }

    @Override
    public int rulesVersion() {
        return 1;
    }

    @Override
    public Class<TextySetup> setupType() {
        return TextySetup.class;
    }

    @Override
    public Lineup lineup(TextySetup setup) {
        return setup.lineup();
    }

    /** The seed has done its work by now: it built the maze. */
    @Override
    public TextyEngine start(TextySetup setup, long seed) {
        return new TextyEngine(setup);
    }

    @Override
    public TextySetup reseeded(TextySetup setup, long seed) {
        return TextySetup.generate(
                setup.player(), setup.difficulty(), setup.maze().plan().size(), setup.pack(), seed);
    }

    @Override
    public List<Detail> details() {
        return TextyEvent.Encounter.DETAILS;
    }

    @Override
    public String encode(Move move) {
        return move.what().isEmpty() ? move.verb().name() : move.verb().name() + " " + move.what();
    }

    @Override
    public Move decode(String text) {
        String[] parts = text.split(" ", 2);
        return new Move(Move.Verb.valueOf(parts[0]), parts.length == 2 ? parts[1] : "");
    }
}
