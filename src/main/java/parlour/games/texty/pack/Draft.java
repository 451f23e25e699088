package parlour.games.texty.pack;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.games.texty.text.Line;

/**
 * A pack as its author has it, playable or not. It never changes: an edit makes another, which shares all that it can.
 *
 * @param sprites the pack's own, by their names in lower case
 */
public record Draft(Map<TableKind, Sheet> sheets, NavigableMap<String, Artwork> sprites) {
    public Draft {
        sheets = Collections.unmodifiableMap(new EnumMap<>(sheets));
        sprites = Collections.unmodifiableNavigableMap(new TreeMap<>(sprites));
    }

    public static Draft empty() {
        return new Draft(
                Stream.of(TableKind.values()).collect(Collectors.toMap(tableKind -> tableKind, Sheet::empty)),
                new TreeMap<>());
    }

    public static Draft ofBuiltIn() {
        return BuiltIn.DRAFT;
    }

    public Sheet sheet(TableKind tableKind) {
        return Objects.requireNonNull(sheets.get(tableKind));
    }

    public Draft with(Sheet sheet) {
        Map<TableKind, Sheet> changed = new EnumMap<>(sheets);
        changed.put(sheet.tableKind(), sheet);
        return new Draft(changed, sprites);
    }

    public Draft withSprite(String name, Artwork artwork) {
        NavigableMap<String, Artwork> changed = new TreeMap<>(sprites);
        changed.put(name, artwork);
        return new Draft(sheets, changed);
    }

    public Draft withoutSprite(String name) {
        NavigableMap<String, Artwork> changed = new TreeMap<>(sprites);
        changed.remove(name);
        return new Draft(sheets, changed);
    }

    /** The name of the pack's own sprite that the monster in a row has, if it has one. */
    public Optional<String> ownSpriteOf(int monster) {
        return ownSpriteIn(sheet(TableKind.MONSTERS).cell(monster, Column.SPRITE));
    }

    /** The rows of the monsters that have this sprite of the pack's own. */
    public List<Integer> usersOf(String sprite) {
        Sheet monsters = sheet(TableKind.MONSTERS);
        int place = monsters.placeOf(Column.SPRITE);
        Map<String, Optional<String>> named = new HashMap<>();
        return IntStream.range(0, monsters.rows().size())
                .filter(row -> named.computeIfAbsent(monsters.cell(row, place), this::ownSpriteIn)
                        .equals(Optional.of(sprite)))
                .boxed()
                .toList();
    }

    /** The picture that the game will give the monster in a row, which may be a built-in one. */
    public Optional<Artwork> pictureOf(int monster) {
        Sheet monsters = sheet(TableKind.MONSTERS);
        int place = monsters.placeOf(Column.SPRITE);
        String cell = Text.tidy(monsters.cell(monster, place));
        int number = cell.isEmpty()
                ? (int) IntStream.rangeClosed(0, monster)
                        .filter(row -> monsters.cell(row, place).isBlank())
                        .count()
                : Entry.whole(cell);
        String builtIn = number >= 0 ? PackSprites.numbered(Packs.builtIn(), number) : PackSprites.spriteName(cell);
        return ownSpriteOf(monster)
                .map(sprites::get)
                .or(() -> Optional.ofNullable(ofBuiltIn().sprites.get(builtIn)));
    }

    private Optional<String> ownSpriteIn(String typed) {
        String cell = Text.tidy(typed);
        return Optional.of(PackSprites.spriteName(cell))
                .filter(name -> Entry.whole(cell) < 0 && sprites.containsKey(name));
    }

    /** Read on first use. */
    private static final class BuiltIn {
        static final Draft DRAFT = withPlainBreaks(Resources.files().draft());

        /** Someone who has never seen a pack's files would not know what {@code -n} means. */
        private static Draft withPlainBreaks(Draft coded) {
            Draft draft = coded;
            for (Sheet sheet : coded.sheets.values()) {
                draft = draft.with(new Sheet(
                        sheet.tableKind(),
                        sheet.titles(),
                        sheet.header(),
                        sheet.rows().stream()
                                .map(row ->
                                        row.stream().map(Line::withPlainBreaks).toList())
                                .toList()));
            }
            return draft;
        }
    }
}
