package parlour.games.texty.pack;

import static parlour.games.texty.pack.Layouts.ANSWER;
import static parlour.games.texty.pack.Layouts.ATTACK;
import static parlour.games.texty.pack.Layouts.DESCRIPTION;
import static parlour.games.texty.pack.Layouts.HINT;
import static parlour.games.texty.pack.Layouts.HP;
import static parlour.games.texty.pack.Layouts.KIND;
import static parlour.games.texty.pack.Layouts.NAME;
import static parlour.games.texty.pack.Layouts.QUESTION;
import static parlour.games.texty.pack.Layouts.VALUE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import parlour.games.texty.engine.Answers;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.Monster;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.Riddle;

/** Gives a pack's tables their meaning, and supplies what they lack. */
final class PackReader {
    private static final Item PLAIN_POTION = new Item("plain potion", 15, Item.Kind.POTION, "");

    private final Source source;
    private final Supplier<Pack> builtIn;
    private final Faults faults;
    private final Gallery gallery;
    private final Map<String, Integer> itemLines = new HashMap<>();

    /** Each table's file as the pack spells it, if nothing is wrong with it. */
    private final Map<Layout, String> soundFiles = new HashMap<>();

    PackReader(Source source, Supplier<Pack> builtIn, Faults faults) {
        this.source = source;
        this.builtIn = builtIn;
        this.faults = faults;
        this.gallery = new Gallery(source, builtIn, faults);
    }

    Pack read() {
        List<Monster> monsters = entries(Layouts.MONSTERS, this::monster);
        List<Item> items = entries(Layouts.ITEMS, this::item);
        List<Riddle> riddles = entries(Layouts.RIDDLES, PackReader::riddle);
        List<String> rooms = source.has(Layouts.ROOMS.file()) ? entries(Layouts.ROOMS, PackReader::room) : List.of();
        if (items.stream().noneMatch(item -> item.kind() == Item.Kind.POTION)) {
            items.add(PLAIN_POTION);
        }
        Pack pack = new Pack(
                monsters, items, riddles, rooms.isEmpty() ? builtIn.get().rooms() : rooms, gallery.complete());
        checkWinnable(pack);
        if (faults.count() > 0) {
            throw faults.toException();
        }
        return pack;
    }

    private void checkWinnable(Pack pack) {
        boolean armed = !pack.items(Item.Kind.WEAPON).isEmpty();
        if (pack.monsters().isEmpty()) {
            lacks(Layouts.MONSTERS, "pack.monsters");
        } else if (armed && soundFiles.containsKey(Layouts.ITEMS) && !pack.hasABeatableMonster()) {
            lacks(Layouts.MONSTERS, "pack.unbeatable");
        }
        if (!armed) {
            lacks(Layouts.ITEMS, "pack.weapon");
        }
        if (pack.riddles().isEmpty()) {
            lacks(Layouts.RIDDLES, "pack.riddles");
        }
    }

    /** Silent for a file with other faults, where what seems to be lacking may be on a faulty line. */
    private void lacks(Layout layout, String key) {
        String file = soundFiles.get(layout);
        if (file != null) {
            faults.add(file, 0, key);
        }
    }

    private <T> List<T> entries(Layout layout, Function<Entry, Optional<T>> meaning) {
        List<T> entries = new ArrayList<>();
        source.read(layout.file()).ifPresent(file -> {
            Table table = TableReader.read(file, layout, faults);
            for (Row row : table.rows()) {
                meaning.apply(new Entry(table, row, faults)).ifPresent(entries::add);
            }
            if (!faults.anyIn(file.name())) {
                soundFiles.put(layout, file.name());
            }
        });
        return entries;
    }

    private Optional<Monster> monster(Entry entry) {
        String name = entry.name(NAME);
        int hp = entry.number(HP, 1);
        int attack = entry.number(ATTACK, 0);
        String sprite = gallery.choose(entry);
        String description = entry.text(DESCRIPTION);
        return entry.isSound() ? Optional.of(new Monster(name, hp, attack, sprite, description)) : Optional.empty();
    }

    private Optional<Item> item(Entry entry) {
        String name = entry.name(NAME);
        // The player could not say which of two they meant.
        Integer first = entry.isSound() ? itemLines.putIfAbsent(Answers.plain(name), entry.line()) : null;
        if (first != null) {
            entry.fault("item.twice", name, first);
        }
        Optional<Item.Kind> kind = kind(entry.cell(KIND));
        boolean needsNoValue =
                kind.equals(Optional.of(Item.Kind.KEY)) && entry.cell(VALUE).isEmpty();
        int value = needsNoValue ? 0 : entry.number(VALUE, 0);
        if (entry.present(KIND) && kind.isEmpty()) {
            entry.fault("item.kind", Text.excerpt(entry.cell(KIND)));
        }
        String description = entry.text(DESCRIPTION);
        return kind.filter(known -> entry.isSound()).map(known -> new Item(name, value, known, description));
    }

    private static Optional<Item.Kind> kind(String cell) {
        return switch (Answers.plain(cell)) {
            case "w", "weapon" -> Optional.of(Item.Kind.WEAPON);
            case "a", "armour", "armor" -> Optional.of(Item.Kind.ARMOUR);
            case "p", "potion" -> Optional.of(Item.Kind.POTION);
            case "k", "key" -> Optional.of(Item.Kind.KEY);
            default -> Optional.empty();
        };
    }

    private static Optional<Riddle> riddle(Entry entry) {
        String question = entry.requiredText(QUESTION);
        List<String> answers = entry.answers(ANSWER);
        if (entry.isSound() && answers.get(0).endsWith("?") && answers.get(0).length() > question.length()) {
            entry.fault("riddle.swapped");
        }
        List<String> hints = entry.texts(HINT);
        return entry.isSound() ? Optional.of(new Riddle(question, answers, hints)) : Optional.empty();
    }

    private static Optional<String> room(Entry entry) {
        return Optional.of(entry.requiredText(DESCRIPTION));
    }
}
