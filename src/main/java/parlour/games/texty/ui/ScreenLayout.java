package parlour.games.texty.ui;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.MazeMap;
import parlour.games.texty.engine.Way;
import parlour.games.texty.picture.Colours;
import parlour.games.texty.picture.Grid;
import parlour.games.texty.picture.MapPicture;
import parlour.games.texty.picture.RoomPicture;
import parlour.games.texty.picture.SeenMapPicture;
import parlour.games.texty.picture.TitleBlocks;
import parlour.games.texty.text.Line;
import parlour.games.texty.text.Span;
import parlour.words.Words;

/** Where everything goes on the one grid: a picture and a side panel above the text box, all in a frame. */
final class ScreenLayout {
    static final int COLUMNS = 100;
    static final int ROWS = 32;
    static final int TEXT_LEFT = 2;
    static final int TEXT_WIDTH = COLUMNS - 2 * TEXT_LEFT;
    static final int TEXT_ROWS = 8;
    static final int PROMPT_ROW = ROWS - 2;
    static final int SIDE_WIDTH = COLUMNS - RoomPicture.WIDTH - 5;

    private static final int DIVIDER_COLUMN = RoomPicture.WIDTH + 1;
    private static final int DIVIDER_ROW = RoomPicture.HEIGHT + 1;
    private static final int FRAME = 0x3f7d52;

    private final Grid grid = new Grid(COLUMNS, ROWS);

    ScreenLayout() {
        rule(0, "╔", "╤", "╗");
        for (int y = 1; y < ROWS - 1; y++) {
            grid.put(0, y, '║', FRAME);
            grid.put(DIVIDER_COLUMN, y, y < DIVIDER_ROW ? '│' : ' ', FRAME);
            grid.put(COLUMNS - 1, y, '║', FRAME);
        }
        rule(DIVIDER_ROW, "╠", "╧", "╣");
        rule(ROWS - 1, "╚", "═", "╝");
    }

    static Grid titlePage(TitleBlocks title, Words words) {
        Grid page = new Grid(COLUMNS, ROWS);
        page.paste(0, 0, title.draw());
        page.write(TEXT_LEFT, ROWS - 1, Line.parse(Span.GREY, words.say("keys.title")));
        page.centre(ROWS - 1, words.say(title.gathered() ? "title.second" : "title.first"), Colours.YELLOW);
        return page;
    }

    Grid grid() {
        return grid;
    }

    void heading(Difficulty difficulty, Optional<String> goal, Words words) {
        String plain = words.say("heading", words.name("difficulty", difficulty));
        String text = goal.map(more -> words.say("heading.goal", plain, more)).orElse(plain);
        grid.write(TEXT_LEFT, 0, " " + text + " ", Colours.GREEN);
    }

    void picture(Grid picture) {
        grid.paste(
                1 + (RoomPicture.WIDTH - picture.width()) / 2,
                1 + (RoomPicture.HEIGHT - picture.height()) / 2,
                picture);
    }

    /** In the place of the picture. */
    void map(MazeMap chart, boolean seenOnly, Words words) {
        picture(seenOnly ? SeenMapPicture.draw(chart, RoomPicture.WIDTH, RoomPicture.HEIGHT) : MapPicture.draw(chart));
        caption(words.say(seenOnly ? "map.legend.seen" : "map.legend"));
    }

    /** Under the picture. It may hold colour codes, as may the keys. */
    void caption(String coded) {
        grid.write(TEXT_LEFT, DIVIDER_ROW, Line.parse(Span.GREY, " " + coded + " "));
    }

    void doors(Set<Way> doors, Words words) {
        caption(words.say(
                "doors",
                Stream.of(Way.LEFT, Way.FORWARD, Way.RIGHT, Way.BACK)
                        .filter(doors::contains)
                        .map(way -> words.name("door", way))
                        .collect(Collectors.joining("  "))));
    }

    void keys(String coded) {
        grid.write(TEXT_LEFT, ROWS - 1, Line.parse(Span.GREY, " " + coded + " "));
    }

    void side(Grid panel) {
        grid.paste(DIVIDER_COLUMN + 2, 1, panel);
    }

    void text(List<Line> rows) {
        grid.write(TEXT_LEFT, DIVIDER_ROW + 1, rows);
    }

    void prompt() {
        grid.put(TEXT_LEFT, PROMPT_ROW, '>', Colours.GREEN);
    }

    /** Says that the text goes on below. */
    void more(String text) {
        grid.write(COLUMNS - 4 - text.length(), ROWS - 1, " " + text + " ", Colours.YELLOW);
    }

    private void rule(int y, String left, String join, String right) {
        grid.write(
                0,
                y,
                left + "═".repeat(DIVIDER_COLUMN - 1) + join + "═".repeat(COLUMNS - DIVIDER_COLUMN - 2) + right,
                FRAME);
    }
}
