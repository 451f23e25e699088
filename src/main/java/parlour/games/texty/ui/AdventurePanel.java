package parlour.games.texty.ui;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.MazeMap;
import parlour.games.texty.engine.Tool;
import parlour.games.texty.picture.Colours;
import parlour.games.texty.picture.Grid;
import parlour.games.texty.picture.RoomPicture;
import parlour.games.texty.picture.SeenMapPicture;
import parlour.games.texty.picture.Wrap;
import parlour.games.texty.text.Line;
import parlour.games.texty.text.Span;
import parlour.words.Words;

/** What stands beside the picture in Adventure: HP, the score, everything that is carried, and the map. */
final class AdventurePanel {
    private static final int WIDTH = ScreenLayout.SIDE_WIDTH;
    private static final int MAP_TOP = 10;

    private final Words words;
    private final Grid grid = new Grid(WIDTH, RoomPicture.HEIGHT);

    AdventurePanel(Words words) {
        this.words = words;
    }

    /** {@code best} is the score to beat, or 0. */
    Grid draw(HeroStatus hero, int score, long best, MazeMap chart) {
        String hp = words.say("hp.of", hero.hp(), hero.maxHp());
        int after = grid.write(0, 0, words.say("side.hp"), Colours.DIM) + 1;
        grid.gauge(after, 0, WIDTH - after - 6, hero.hp(), hero.maxHp(), SidePanel.healthColour(hero));
        grid.write(WIDTH - hp.length(), 0, hp, Colours.WHITE);
        grid.write(0, 1, words.say("side.score", score, best), Colours.GREY);
        int y = 2;
        for (Item weapon : weapons(hero)) {
            boolean inHand = hero.weapon().equals(Optional.of(weapon));
            grid.put(0, y, inHand ? '►' : ' ', Colours.WHITE);
            String style = weapon.style() == null ? "" : words.name("style", weapon.style());
            SidePanel.row(
                    grid, y++, weapon.name(), "+" + weapon.value() + " " + style, inHand ? Colours.CYAN : Colours.GREY);
        }
        int armourRow = y++;
        hero.armour().ifPresent(worn -> SidePanel.row(grid, armourRow, worn.name(), "+" + worn.value(), Colours.BLUE));
        supplies(hero.armour().isPresent() ? y : armourRow, hero.bag());
        grid.paste(0, MAP_TOP, SeenMapPicture.draw(chart, WIDTH, RoomPicture.HEIGHT - MAP_TOP));
        return grid;
    }

    /** In one order, so that changing weapon moves only the pointer. */
    private static List<Item> weapons(HeroStatus hero) {
        return Stream.concat(hero.weapon().stream(), hero.bag().stream())
                .filter(item -> item.kind() == Item.Kind.WEAPON)
                .sorted(Comparator.comparing(Item::style, Comparator.nullsFirst(Comparator.naturalOrder())))
                .toList();
    }

    private void supplies(int top, List<Item> bag) {
        String potions = bag.stream()
                .filter(item -> item.kind() == Item.Kind.POTION)
                .map(Item::value)
                .sorted()
                .map(value -> "+" + value)
                .collect(Collectors.joining(" "));
        String tools = Stream.of(Tool.values())
                .map(Tool::item)
                .filter(bag::contains)
                .map(tool -> words.say("side.tool", tool.name(), Collections.frequency(bag, tool)))
                .collect(Collectors.joining(", "));
        long keys = bag.stream().filter(item -> item.kind() == Item.Kind.KEY).count();
        List<Line> lines = Stream.of(
                        Line.literal(Span.YELLOW, words.say("side.keys", keys)),
                        Line.literal(13, potions.isEmpty() ? "" : words.say("side.potions", potions)),
                        Line.literal(10, tools))
                .filter(line -> !line.plain().isEmpty())
                .flatMap(line -> Wrap.rows(line, WIDTH - 1).stream())
                .limit((long) MAP_TOP - top)
                .toList();
        grid.write(1, top, lines);
    }
}
