package parlour.games.texty.ui;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.core.Seat;
import parlour.games.texty.engine.Item;
import parlour.games.texty.picture.Colours;
import parlour.games.texty.picture.Grid;
import parlour.games.texty.picture.RoomPicture;
import parlour.games.texty.picture.Wrap;
import parlour.games.texty.text.Line;
import parlour.games.texty.text.Span;
import parlour.ui.play.MatchViewModel;
import parlour.words.Words;

/** What stands beside the picture: HP, gear and bag during play, and the run's figures at its end. */
final class SidePanel {
    private static final int WIDTH = ScreenLayout.SIDE_WIDTH;
    private static final int BAG_TOP = 8;
    private static final int BAG_ROWS = RoomPicture.HEIGHT - BAG_TOP;

    private final Words words;

    SidePanel(Words words) {
        this.words = words;
    }

    /** A bag too full to list has pages, which {@code page} goes round. */
    Grid status(HeroStatus hero, int page) {
        Grid grid = health(hero);
        grid.write(0, 3, words.say("side.weapon"), Colours.DIM);
        gear(grid, 3, hero.weapon(), "side.unarmed");
        grid.write(0, 5, words.say("side.armour"), Colours.DIM);
        gear(grid, 5, hero.armour(), "side.unarmoured");
        grid.write(0, BAG_TOP - 1, words.say("side.bag"), Colours.DIM);
        bag(grid, hero.bag(), page);
        return grid;
    }

    Grid ending(HeroStatus hero, MatchViewModel<?, ?, ?> match, String highlight, List<Line> figures) {
        boolean won = match.winner().equals(Optional.of(Seat.ONE));
        Line seed = Line.literal(
                Span.GREY, words.say("end.seed", match.current().header().plan().seedAsTyped()));
        Grid grid = health(hero);
        grid.write(0, 3, words.say(won ? "end.won" : "end.died"), won ? Colours.GREEN : Colours.RED);
        grid.write(
                0,
                5,
                Stream.of(
                                List.of(Line.literal(Span.YELLOW, highlight), Line.literal(Span.GREY, "")),
                                figures,
                                List.of(seed))
                        .flatMap(List::stream)
                        .flatMap(line -> Wrap.rows(line, WIDTH).stream())
                        .toList());
        return grid;
    }

    /** All of it, for a screen reader. */
    String spoken(HeroStatus hero) {
        return words.say(
                "side.spoken",
                hero.hp(),
                hero.maxHp(),
                hero.weapon().map(Item::name).orElse(words.say("side.unarmed")),
                hero.armour().map(Item::name).orElse(words.say("side.unarmoured")),
                hero.bag().isEmpty()
                        ? words.say("side.empty")
                        : hero.bag().stream().map(Item::name).collect(Collectors.joining(", ")));
    }

    static int healthColour(HeroStatus hero) {
        return 2 * hero.hp() > hero.maxHp()
                ? Colours.GREEN
                : 4 * hero.hp() > hero.maxHp() ? Colours.YELLOW : Colours.RED;
    }

    private Grid health(HeroStatus hero) {
        int hp = hero.hp();
        int most = hero.maxHp();

        Grid grid = new Grid(WIDTH, RoomPicture.HEIGHT);
        grid.write(0, 0, words.say("side.hp"), Colours.DIM);
        row(grid, 0, "", words.say("hp.of", hp, most), Colours.WHITE);
        grid.gauge(0, 1, WIDTH, hp, most, healthColour(hero));
        return grid;
    }

    private void gear(Grid grid, int y, Optional<Item> item, String none) {
        item.ifPresentOrElse(
                held -> item(grid, y + 1, held, 1), () -> row(grid, y + 1, words.say(none), "", Colours.GREY));
    }

    /** Potions and keys come first, since a bag too full to list must not hide what a turn may depend on. */
    private void bag(Grid grid, List<Item> bag, int page) {
        List<Item.Kind> order =
                List.of(Item.Kind.POTION, Item.Kind.KEY, Item.Kind.MAP, Item.Kind.WEAPON, Item.Kind.ARMOUR);
        List<Item> kinds = bag.stream()
                .distinct()
                .sorted(Comparator.comparing((Item item) -> order.indexOf(item.kind()))
                        .thenComparing(item -> -item.value()))
                .toList();
        int rows = kinds.size() > BAG_ROWS ? BAG_ROWS - 1 : BAG_ROWS;
        int pages = Math.max(1, (kinds.size() + rows - 1) / rows);
        int first = page % pages * rows;
        for (int i = first; i < Math.min(kinds.size(), first + rows); i++) {
            item(grid, BAG_TOP + i - first, kinds.get(i), Collections.frequency(bag, kinds.get(i)));
        }
        if (bag.isEmpty()) {
            row(grid, BAG_TOP, words.say("side.empty"), "", Colours.GREY);
        } else if (pages > 1) {
            row(grid, BAG_TOP + rows, words.say("side.more", page % pages + 1, pages), "", Colours.WHITE);
        }
    }

    private void item(Grid grid, int y, Item item, int count) {
        int ink = switch (item.kind()) {
            case WEAPON -> Colours.CYAN;
            case ARMOUR -> Colours.BLUE;
            case POTION -> Colours.MAGENTA;
            case KEY, MAP, TOOL -> Colours.YELLOW;
        };
        boolean valued = item.kind() != Item.Kind.KEY && item.kind() != Item.Kind.MAP;
        row(grid, y, (count > 1 ? count + "× " : "") + item.name(), valued ? "+" + item.value() : "", ink);
    }

    static void row(Grid grid, int y, String name, String figure, int ink) {
        int room = WIDTH - figure.length() - 2;
        String clean = new Span(Span.GREY, name).text();
        grid.write(1, y, clean.length() > room ? clean.substring(0, room - 1) + "…" : clean, ink);
        grid.write(WIDTH - figure.length(), y, figure, ink);
    }
}
