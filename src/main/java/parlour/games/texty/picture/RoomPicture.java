package parlour.games.texty.picture;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.Sight;
import parlour.games.texty.engine.Sprite;
import parlour.games.texty.engine.Way;
import parlour.games.texty.text.Span;
import parlour.words.Words;

/** A room as the player sees it, with whoever and whatever is in it. */
public final class RoomPicture {
    public static final int WIDTH = 70;
    public static final int HEIGHT = 20;

    /** How long each frame of an idling sprite stays. */
    public static final int BEAT_MILLIS = 450;

    private static final int FEET = 17;
    private static final int GAUGE = 20;
    private static final int MOST_ITEMS = 6;
    private static final List<String> FLAMES = List.of("▗▖", "▟ ", " ▙", "▗▙");

    private final Sight sight;
    private final Map<String, Sprite> sprites;
    private final Words words;
    private final Decor decor;
    private final Grid shut;

    public RoomPicture(Sight sight, Map<String, Sprite> sprites, Words words) {
        this.sight = sight;
        this.sprites = sprites;
        this.words = words;
        decor = Decor.of(sight.room());
        shut = walls(Way.FORWARD, 0);
    }

    public Sight sight() {
        return sight;
    }

    /** The same room with someone else in it. */
    public RoomPicture with(Sight.Occupant occupant) {
        return new RoomPicture(
                new Sight(
                        sight.room(),
                        sight.doors(),
                        sight.wayOut(),
                        Optional.of(occupant),
                        sight.floor(),
                        sight.chalk()),
                sprites,
                words);
    }

    /** Flames and sprites move on by a frame at each {@code beat}. */
    public Grid draw(int beat, Pose pose) {
        Grid grid = new Grid(WIDTH, HEIGHT);
        grid.paste(0, 0, shut);
        return furnish(grid, beat, pose);
    }

    /** With one door {@code open}, from 0 to 1. The door behind the player cannot be seen. */
    public Grid opening(Way way, double open) {
        return furnish(walls(way, open), 0, Pose.IDLE);
    }

    private Grid walls(Way way, double open) {
        return Grid.ofDots(WIDTH, HEIGHT, new RoomWalls(sight, decor, way, open)::colourAt);
    }

    private Grid furnish(Grid grid, int beat, Pose pose) {
        if (decor.leftTorch()) {
            torch(grid, WIDTH / 2 - RoomWalls.TORCH_X - 1, beat);
        }
        if (decor.rightTorch()) {
            torch(grid, WIDTH / 2 + RoomWalls.TORCH_X - 1, beat + 2);
        }
        if (!sight.chalk().isEmpty()) {
            grid.write(4, HEIGHT - 1, "× " + new Span(Span.GREY, sight.chalk()).text(), Colours.WHITE);
        }
        for (int i = 0; i < Math.min(MOST_ITEMS, sight.floor().size()); i++) {
            item(grid, WIDTH - 16 - 6 * i, HEIGHT - 2, sight.floor().get(i).kind());
        }
        sight.occupant().ifPresent(occupant -> {
            Sprite sprite = sprites.get(occupant.sprite());
            if (sprite != null) {
                SpritePicture.draw(grid, FEET, sprite, beat, pose);
            }
            if (occupant instanceof Sight.Foe foe) {
                strength(grid, foe);
            }
        });
        return grid;
    }

    private static void torch(Grid grid, int x, int beat) {
        int y = RoomWalls.EYE_LEVEL / 2 - 3;
        grid.write(x, y, FLAMES.get(Math.floorMod(beat, FLAMES.size())), 0xff8a2a);
        for (int i = 0; i < 2; i++) {
            grid.set(x + i, y + 1, new Grid.Cell('▀', (beat + i) % 2 == 0 ? 0xffc93c : 0xffa530, 0xfff0b0));
        }
        grid.write(x, y + 2, "▜▛", 0x2e2622);
    }

    private static void item(Grid grid, int x, int y, Item.Kind kind) {
        switch (kind) {
            case WEAPON -> grid.write(grid.write(x, y, "╺╋", Colours.YELLOW), y, "━━╾", Colours.WHITE);
            case ARMOUR -> grid.write(x, y, "▀██▀", Colours.BLUE);
            case POTION -> {
                grid.write(x + 1, y - 1, "▗▖", Colours.GREY);
                grid.write(x, y, "▗██▖", Colours.RED);
            }
            case KEY -> grid.write(x, y, "O━┳┓", Colours.YELLOW);
            case TOOL -> grid.write(x, y, "▐▞▞▌", Colours.GREEN);
            case MAP -> grid.write(x, y, "▐▒▒▌", 0xe8d8a8);
        }
    }

    private void strength(Grid grid, Sight.Foe foe) {
        String name = new Span(Span.GREY, foe.monster().name()).text();
        grid.centre(
                0,
                words.say(
                        foe.guardian() ? "foe.guardian" : "foe.title",
                        name,
                        foe.monster().attack()),
                Colours.WHITE);
        int left = (WIDTH - GAUGE) / 2;
        grid.gauge(left, 1, GAUGE, foe.hp(), foe.monster().hp(), Colours.RED);
        grid.write(
                left + GAUGE + 1, 1, words.say("hp.of", foe.hp(), foe.monster().hp()), Colours.WHITE);
        if (foe.trait() != null) {
            String trait = words.name("trait", foe.trait());
            label(grid, 2, foe.poison() > 0 ? words.say("foe.poison", trait, foe.poison()) : trait, Colours.MAGENTA);
        }
        if (foe.windingUp() || foe.aboutToRun()) {
            label(grid, 3, words.say(foe.windingUp() ? "foe.windingUp" : "foe.aboutToRun"), Colours.YELLOW);
        }
    }

    private static void label(Grid grid, int y, String text, int paper) {
        String padded = " " + text + " ";
        for (int i = 0; i < padded.length(); i++) {
            grid.set((WIDTH - padded.length()) / 2 + i, y, new Grid.Cell(padded.charAt(i), Colours.BLACK, paper));
        }
    }
}
