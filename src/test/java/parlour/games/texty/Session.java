package parlour.games.texty;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import parlour.games.texty.engine.Hero;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.narration.Conversation;
import parlour.games.texty.text.Line;
import parlour.match.Match;
import parlour.match.Plans;
import parlour.match.Tape;
import parlour.words.Words;

/** A match of Texty that a test types at. */
final class Session {
    final Tape tape = new Tape();
    final Match<TextySetup, Move, TextyEngine> match;
    final Conversation conversation;
    final List<Line> heard = new ArrayList<>();

    Session(TextySetup setup) {
        match = tape.start(Plans.texty(setup, 0));
        conversation = new Conversation(match, Words.shared(Locale.ROOT), heard::add);
    }

    /** Returns what the last line got in reply. */
    String type(String... lines) {
        for (String line : lines) {
            heard.clear();
            conversation.type(line);
        }
        return heard.stream().map(Line::plain).collect(Collectors.joining("\n"));
    }

    Hero hero() {
        return match.engine().hero();
    }

    int moves() {
        return match.engine().moves();
    }
}
