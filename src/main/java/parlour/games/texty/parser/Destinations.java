package parlour.games.texty.parser;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import parlour.games.texty.engine.MazeMap;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.Sight;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.Way;

/** Reads where a player wants to go: through a door, or in Adventure to a place on the map. */
record Destinations(TextyEngine engine) {
    private static final Map<Intent, Way> WAYS =
            Map.of(Intent.FORWARD, Way.FORWARD, Intent.LEFT, Way.LEFT, Intent.RIGHT, Way.RIGHT, Intent.BACK, Way.BACK);
    private static final String EXIT = "exit|out|way out|guardian|end";
    private static final List<String> COMPASS = List.of("north", "east", "south", "west");

    Parsed through(Intent direction) {
        return new Parsed.Play(Move.go(WAYS.getOrDefault(direction, Way.FORWARD)));
    }

    /** {@code words} are what came after the verb. */
    Parsed go(String words) {
        String place = words.replaceAll("\\b(to|the|my|through|into|door(way)?s?|room|back(?= to ))\\b", " ")
                .replaceAll(" +", " ")
                .strip();
        if (engine.adventure() && engine.sight().wayOut() && place.matches(EXIT)) {
            return through(Intent.FORWARD);
        }
        return Optional.of(place)
                .filter(name -> engine.adventure() && !name.isEmpty())
                .flatMap(this::marked)
                .or(() -> direction(place))
                .or(() -> engine.adventure() && !place.isEmpty() ? named(place) : Optional.empty())
                .or(() -> Spelling.nearest(place, List.of("forward", "left", "right", "back"))
                        .map(meant -> suggest().puzzled("didYouMean", meant)))
                .orElseGet(() -> anyDoor(place));
    }

    /** Empty unless the words start with one. */
    Optional<Parsed> direction(String words) {
        return Intent.in(words).flatMap(heard -> switch (heard.intent()) {
            case FORWARD, LEFT, RIGHT, BACK -> Optional.of(through(heard.intent()));
            case COMPASS -> Optional.of(compass(words));
            case STAIRS -> Optional.of(suggest().puzzled("stairs"));
            default -> Optional.empty();
        });
    }

    /** The nearest room that has not been entered. */
    Parsed explore() {
        return engine.adventure()
                ? nearest(cell -> !cell.visited() && !cell.lair() && !cell.exit())
                        .orElseGet(() -> suggest().puzzled(isBarred() ? "barred" : "explored"))
                : anyDoor("");
    }

    private Parsed compass(String words) {
        String point = COMPASS.stream()
                .filter(each -> each.charAt(0) == words.charAt(0))
                .findFirst()
                .orElseThrow();
        return engine.adventure()
                ? new Parsed.ByCompass(
                        point,
                        Way.turning(COMPASS.indexOf(point) - engine.chart().heading()))
                : suggest().puzzled("noCompass");
    }

    /** With only one way onward, "go through the door" can mean nothing else. */
    private Parsed anyDoor(String place) {
        List<String> doors = suggest().doors();
        List<String> onward =
                doors.stream().filter(door -> !door.equals("back")).toList();
        if (!place.matches("|in|out|next|other|on")) {
            if (engine.adventure() && isBarred()) {
                return suggest().puzzled("barred");
            }
            return new Parsed.Puzzled(engine.adventure() ? "noSuchPlace" : "noSuchWay", place, doors.get(0));
        }
        return onward.size() == 1
                ? direction(onward.get(0)).orElseThrow()
                : suggest().puzzled("whichWay", String.join(", ", doors));
    }

    /** By its label, or by what is chalked in it. */
    private Optional<Parsed> marked(String place) {
        int size = engine.chart().size();
        return MazeMap.roomAt(place.replace(" ", ""), size)
                .<Parsed>map(room -> room == engine.sight().room()
                        ? suggest().puzzled("alreadyHere")
                        : new Parsed.Play(new Move(Move.Verb.GO_TO, MazeMap.label(room, size))))
                .or(() -> nearest(cell -> Naming.plain(cell.chalk()).equals(place)));
    }

    private Optional<Parsed> named(String place) {
        if (place.matches("(somewhere )?new|unexplored|unknown")) {
            return Optional.of(explore());
        }
        return nearest(cell -> (cell.start() && place.matches("start|beginning|entrance|trapdoor"))
                || (cell.exit() && place.matches(EXIT))
                || cell.occupant().filter(who -> isCalled(who, cell, place)).isPresent());
    }

    private static boolean isCalled(Sight.Occupant who, MazeMap.Cell cell, String place) {
        if (who instanceof Sight.Foe foe) {
            return place.matches(cell.lair() ? "monster|lair|treasure" : "monster")
                    || (cell.visited() && (" " + Naming.plain(foe.monster().name())).contains(" " + place));
        }
        return place.matches(who instanceof Sight.Lock ? "lock(ed)?" : "riddler?");
    }

    private Optional<Parsed> nearest(Predicate<MazeMap.Cell> wanted) {
        MazeMap chart = engine.chart();
        return IntStream.range(0, chart.cells().size())
                .filter(room -> chart.cells().get(room).known()
                        && wanted.test(chart.cells().get(room)))
                .mapToObj(room -> MazeMap.label(room, chart.size()))
                .filter(label -> engine.wayTo(label).isPresent())
                .min(Comparator.comparingInt(
                        label -> engine.wayTo(label).orElseThrow().size()))
                .map(label -> new Parsed.Play(new Move(Move.Verb.GO_TO, label)));
    }

    private Suggestions suggest() {
        return new Suggestions(engine);
    }

    private boolean isBarred() {
        return engine.sight()
                .occupant()
                .filter(who -> !(who instanceof Sight.Riddler))
                .isPresent();
    }
}
