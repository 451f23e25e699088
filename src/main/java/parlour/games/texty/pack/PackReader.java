package parlour.games.texty.pack;

import static parlour.games.texty.pack.Column.ANSWER;
import static parlour.games.texty.pack.Column.ATTACK;
import static parlour.games.texty.pack.Column.DESCRIPTION;
import static parlour.games.texty.pack.Column.HINT;
import static parlour.games.texty.pack.Column.HP;
import static parlour.games.texty.pack.Column.KIND;
import static parlour.games.texty.pack.Column.NAME;
import static parlour.games.texty.pack.Column.QUESTION;
import static parlour.games.texty.pack.Column.VALUE;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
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
    private final PackSprites gallery;
    private final Map<Integer, Monster> monsters = new TreeMap<>();
    private final Map<Integer, Riddle> riddles = new TreeMap<>();
    private final Map<String, Integer> itemLines = new HashMap<>();

    /** Each table's file as the pack spells it, if nothing is wrong with it. */
    private final Map<TableKind, String> soundFiles = new HashMap<>();

    PackReader(Source source, Supplier<Pack> builtIn, Faults faults) {
        this.source = source;
        this.builtIn = builtIn;
        this.faults = faults;
        this.gallery = new PackSprites(source, builtIn, faults);
    }

    Pack read() {
        Pack pack = readWhatIsSound();
        faults.throwIfAny();
        return pack;
    }

    /** Leaves out whatever has a fault. */
    Pack readWhatIsSound() {
        monsters.putAll(entries(TableKind.MONSTERS, this::monster));
        List<Item> items = new ArrayList<>(entries(TableKind.ITEMS, this::item).values());
        riddles.putAll(entries(TableKind.RIDDLES, PackReader::riddle));
        List<String> rooms =
                List.copyOf(entries(TableKind.ROOMS, PackReader::room).values());
        List<Monster> bestiary = isLeftOut(TableKind.MONSTERS, monsters.values())
                ? gallery.borrowMonsters()
                : List.copyOf(monsters.values());
        if (isLeftOut(TableKind.ITEMS, items)) {
            items.addAll(builtIn.get().items());
        }
        if (items.stream().noneMatch(item -> item.kind() == Item.Kind.POTION)) {
            items.add(PLAIN_POTION);
        }
        Pack pack = new Pack(
                bestiary,
                items,
                List.copyOf(riddles.values()),
                rooms.isEmpty() ? builtIn.get().rooms() : rooms,
                gallery.complete());
        checkWinnable(pack);
        return pack;
    }

    Map<Integer, Monster> monstersByLine() {
        return monsters;
    }

    Map<Integer, Riddle> riddlesByLine() {
        return riddles;
    }

    /** Missing or empty, as opposed to all faulty. */
    private boolean isLeftOut(TableKind tableKind, Collection<?> entries) {
        return entries.isEmpty() && soundFiles.containsKey(tableKind);
    }

    private void checkWinnable(Pack pack) {
        boolean armed = !pack.items(Item.Kind.WEAPON).isEmpty();
        if (armed && soundFiles.containsKey(TableKind.ITEMS) && !pack.hasABeatableMonster()) {
            lacks(TableKind.MONSTERS, "pack.unbeatable");
        }
        if (!armed) {
            lacks(TableKind.ITEMS, "pack.weapon");
        }
        if (pack.riddles().isEmpty()) {
            lacks(TableKind.RIDDLES, "pack.riddles");
        }
    }

    /** Silent for a file with other faults, where what seems to be lacking may be on a faulty line. */
    private void lacks(TableKind tableKind, String key) {
        String file = soundFiles.get(tableKind);
        if (file != null) {
            faults.add(file, 0, key);
        }
    }

    /** By line. */
    private <T> Map<Integer, T> entries(TableKind tableKind, Function<Entry, Optional<T>> meaning) {
        Map<Integer, T> entries = new TreeMap<>();
        // Questions alone make a pack.
        if (tableKind != TableKind.RIDDLES && !source.has(tableKind.file())) {
            soundFiles.put(tableKind, tableKind.file());
            return entries;
        }
        source.read(tableKind.file()).ifPresent(file -> {
            Table table = TableReader.read(file, tableKind, faults);
            for (Row row : table.rows()) {
                meaning.apply(new Entry(table, row, faults)).ifPresent(entry -> entries.put(row.line(), entry));
            }
            if (!faults.anyIn(file.name())) {
                soundFiles.put(tableKind, file.name());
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
        return entry.isSound()
                ? Optional.of(new Monster(name, hp, attack, sprite, description, TraitWords.traits(entry)))
                : Optional.empty();
    }

    private Optional<Item> item(Entry entry) {
        String name = entry.name(NAME);
        // The player could not say which of two they meant.
        Integer first = entry.isSound() ? itemLines.putIfAbsent(Answers.plain(name), entry.line()) : null;
        if (first != null) {
            entry.fault(NAME, "item.twice", name, first);
        }
        Optional<Item.Kind> kind = Sheet.kind(entry.cell(KIND));
        boolean needsNoValue =
                kind.equals(Optional.of(Item.Kind.KEY)) && entry.cell(VALUE).isEmpty();
        int value = needsNoValue ? 0 : entry.number(VALUE, 0);
        if (entry.present(KIND) && kind.isEmpty()) {
            entry.fault(KIND, "item.kind", Text.excerpt(entry.cell(KIND)));
        }
        String description = entry.text(DESCRIPTION);
        return kind.filter(known -> entry.isSound())
                .map(known -> new Item(
                        name, value, known, description, known == Item.Kind.WEAPON ? TraitWords.style(entry) : null));
    }

    private static Optional<Riddle> riddle(Entry entry) {
        String question = entry.requiredText(QUESTION);
        List<String> answers = entry.answers(ANSWER);
        if (entry.isSound() && answers.get(0).endsWith("?") && answers.get(0).length() > question.length()) {
            entry.fault(ANSWER, "riddle.swapped");
        }
        if (entry.isSound()
                && entry.hasNoHeader()
                && !Text.endsSentence(question)
                && answers.get(0).matches(".* .*\\? +\\S.*")) {
            entry.fault(ANSWER, "riddle.cut");
        }
        List<String> hints = entry.texts(HINT);
        return entry.isSound()
                ? Optional.of(new Riddle(question, answers, hints, TraitWords.exact(entry)))
                : Optional.empty();
    }

    private static Optional<String> room(Entry entry) {
        return Optional.of(entry.requiredText(DESCRIPTION)).filter(text -> entry.isSound());
    }
}
