package parlour.games.texty.pack;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import parlour.core.Names;
import parlour.games.texty.engine.Monster;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.Sprite;

/** Gathers the sprites that a pack uses: its own where it has them, and otherwise the built-in ones. */
final class PackSprites {
    /** No sprite of a pack's own can start so, which keeps its "rat" apart from the built-in one. */
    private static final String BORROWED = "built-in:";

    private static final Pattern PATH = Pattern.compile("[/\\\\:]|^\\.\\.$");

    private static final Pattern AROUND_A_NAME = Pattern.compile("^sprites[/\\\\]|\\.txt$");

    private final Source source;
    private final Supplier<Pack> builtIn;
    private final Faults faults;
    private final Map<String, Sprite> sprites = new TreeMap<>();
    private final Set<String> own = new HashSet<>();
    private int unchosen;

    PackSprites(Source source, Supplier<Pack> builtIn, Faults faults) {
        this.source = source;
        this.builtIn = builtIn;
        this.faults = faults;
    }

    /** The name under which a monster's sprite is kept. */
    String choose(Entry monster) {
        String cell = monster.cell(Column.SPRITE);
        int number = cell.isEmpty() ? ++unchosen : Entry.whole(cell);
        if (number >= 0) {
            return borrow(numbered(builtIn.get(), number));
        }
        String name = spriteName(cell);
        if (PATH.matcher(name).find()) {
            monster.fault(Column.SPRITE, "sprite.outside", Text.excerpt(cell));
        } else if (Text.isActive(name)) {
            monster.fault(Column.SPRITE, "cell.control", Column.SPRITE.title(), Text.excerpt(cell));
        } else if (!loadOwn(name)) {
            if (builtIn.get().sprites().containsKey(name)) {
                return borrow(name);
            }
            monster.fault(Column.SPRITE, "sprite.unknown", Text.excerpt(cell), path(Text.excerpt(name)));
        }
        return name;
    }

    /** The built-in monsters, for a pack that has none. */
    List<Monster> borrowMonsters() {
        return builtIn.get().monsters().stream()
                .map(monster -> new Monster(
                        monster.name(),
                        monster.hp(),
                        monster.attack(),
                        borrow(monster.sprite()),
                        monster.description(),
                        monster.traits()))
                .toList();
    }

    /** The built-in sprite with this number, which wraps round. */
    static String numbered(Pack builtIn, int number) {
        return builtIn.monsters()
                .get(Math.floorMod(number - 1, builtIn.monsters().size()))
                .sprite();
    }

    /** A cell may give a sprite's name or its file's. */
    static String spriteName(String cell) {
        return AROUND_A_NAME.matcher(Names.key(cell)).replaceAll("");
    }

    /** The chosen sprites, with the two that every pack needs. */
    Map<String, Sprite> complete() {
        for (String name : List.of(Sprite.RIDDLER, Sprite.LOCK)) {
            if (!loadOwn(name)) {
                sprites.put(name, builtIn.get().sprites().get(name));
            }
        }
        return sprites;
    }

    private String borrow(String name) {
        sprites.put(BORROWED + name, builtIn.get().sprites().get(name));
        return BORROWED + name;
    }

    /** Whether the pack has a file for this sprite. Each is read once, so its faults are listed once. */
    private boolean loadOwn(String name) {
        if (!own.contains(name) && source.has(path(name))) {
            own.add(name);
            source.read(path(name))
                    .flatMap(file -> SpriteReader.read(file, faults))
                    .ifPresent(sprite -> sprites.put(name, sprite));
        }
        return own.contains(name);
    }

    static String path(String name) {
        return "sprites/" + name + ".txt";
    }
}
