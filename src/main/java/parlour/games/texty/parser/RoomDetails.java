package parlour.games.texty.parser;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.games.texty.engine.TextyEngine;

/** The things that a room's description names, which can be looked at and no more. */
final class RoomDetails {
    private static final Set<String> IN_EVERY_ROOM = Set.of("wall", "floor", "ceiling", "torch", "stone");
    private static final Set<String> NOT_THINGS =
            Set.of("and", "the", "that", "with", "from", "into", "you", "your", "has", "are");

    private RoomDetails() {}

    /** The last of these words that the description has too, in the singular or the plural. */
    static Optional<String> named(String words, TextyEngine engine) {
        Set<String> described = Stream.of(Naming.plain(engine.description()).split(" "))
                .map(RoomDetails::singular)
                .collect(Collectors.toSet());
        return Stream.of(words.split(" "))
                .filter(word -> word.length() > 2 && !NOT_THINGS.contains(word))
                .filter(word -> described.contains(singular(word)) || IN_EVERY_ROOM.contains(singular(word)))
                .reduce((earlier, later) -> later);
    }

    private static String singular(String word) {
        return word.replaceFirst("(?<=ch|sh)es$|s$", "");
    }
}
