package parlour.games.texty.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.games.texty.engine.MazeMap;
import parlour.games.texty.engine.Sight;
import parlour.games.texty.engine.Sprite;
import parlour.games.texty.picture.Grid;
import parlour.games.texty.picture.MapPicture;
import parlour.games.texty.picture.Pose;
import parlour.games.texty.picture.RoomPicture;
import parlour.games.texty.picture.SeenMapPicture;
import parlour.games.texty.picture.Wrap;
import parlour.games.texty.text.Line;
import parlour.games.texty.text.Span;
import parlour.terminal.Console;
import parlour.words.Words;

/** Prints a run: in colour and with pictures on a terminal that wants them, and otherwise as plain text. */
final class Printer {
    private static final int WIDTH = 78;

    private static final int NEARBY_ROWS = 10;

    private final Console console;
    private final Words words;
    private final List<Line> waiting = new ArrayList<>();
    private Optional<Sight> drawn = Optional.empty();
    private int mappedFrom = -1;

    Printer(Console console, Words words) {
        this.console = console;
        this.words = words;
    }

    /** Holds a line until {@link #flush}, so that a picture comes before the words about it. */
    void add(Line line) {
        waiting.add(line);
    }

    /** Draws the room if it has changed since it was last drawn. */
    void room(Sight sight, Map<String, Sprite> sprites) {
        if (console.colourful() && !drawn.equals(Optional.of(sight))) {
            drawn = Optional.of(sight);
            print(new RoomPicture(sight, sprites, words).draw(0, Pose.IDLE));
        }
    }

    void map(MazeMap chart) {
        flush();
        print(MapPicture.draw(chart));
        Line.parse(Span.GREY, words.say("map.legend")).forEach(this::print);
    }

    /** Adventure's map, if it was asked for, and on a terminal whenever the player has moved. */
    void seenMap(MazeMap chart, boolean asked) {
        if (asked || (console.interactive() && chart.here() != mappedFrom)) {
            mappedFrom = chart.here();
            print(SeenMapPicture.draw(chart, WIDTH, asked ? 2 * chart.size() : NEARBY_ROWS));
        }
        if (asked) {
            Line.parse(Span.GREY, words.say("map.legend.seen")).forEach(this::print);
        }
    }

    void flush() {
        waiting.forEach(this::print);
        waiting.clear();
    }

    private void print(Grid grid) {
        (console.colourful() ? Ansi.picture(grid) : grid.plain()).forEach(console::say);
    }

    /** A script gets each line whole. */
    private void print(Line line) {
        for (Line row : console.interactive() ? Wrap.rows(line, WIDTH) : List.of(line)) {
            console.say(console.colourful() ? Ansi.text(row) : row.plain());
        }
    }
}
