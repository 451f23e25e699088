package parlour.games.texty.parser;

import java.util.List;
import parlour.core.Seat;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.Sight;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.Way;

/** Commands that would work just now, to offer after one that did not. */
record Suggestions(TextyEngine engine) {
    private static final List<Way> ONWARD_FIRST = List.of(Way.FORWARD, Way.LEFT, Way.RIGHT, Way.BACK);

    Parsed puzzled(String key) {
        return puzzled(key, "");
    }

    Parsed puzzled(String key, String about) {
        return new Parsed.Puzzled(key, about, here());
    }

    String here() {
        Sight sight = engine.sight();
        Sight.Occupant occupant = sight.occupant().orElse(null);
        if (occupant instanceof Sight.Foe foe) {
            return foe.windingUp() ? "defend" : "attack";
        }
        if (occupant instanceof Sight.Lock lock) {
            return engine.hero().bag().contains(lock.key()) ? "unlock" : "back";
        }
        if (occupant != null) {
            return "hint";
        }
        if (!sight.floor().isEmpty()) {
            return "take all";
        }
        // The first door may lead to a lair.
        return engine.adventure() && !sight.wayOut() ? "explore" : doors().get(0);
    }

    /** The doors that can be gone through. */
    List<String> doors() {
        return ONWARD_FIRST.stream()
                .map(Move::go)
                .filter(move -> engine.refusal(Seat.ONE, move).isEmpty())
                .map(Move::command)
                .toList();
    }

    String forItem(Item item) {
        String verb = engine.sight().floor().contains(item)
                ? "take"
                : engine.refusal(Seat.ONE, Move.use(item)).isEmpty() ? "use" : "examine";
        return verb + " " + item.name();
    }
}
