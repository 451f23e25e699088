package parlour.games.texty.terminal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.Monster;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.Riddle;
import parlour.games.texty.engine.Sprite;
import parlour.games.texty.pack.PackException;
import parlour.games.texty.pack.Packs;
import parlour.games.texty.pack.TraitWords;
import parlour.games.texty.text.Line;
import parlour.games.texty.text.Span;
import parlour.terminal.Console;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code parlour texty check}. */
@Command(name = "check", description = "List a pack's entries as understood, or every fault in it.")
public final class CheckCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "DIR", description = "The pack's folder or zip file.")
    private Path folder = Path.of("");

    public CheckCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        List<String> notes = new ArrayList<>();
        try {
            show(Packs.read(folder, notes::add));
            notes.forEach(console::say);
            return 0;
        } catch (PackException faulty) {
            faulty.faults().forEach(fault -> console.complain(fault.describe()));
            notes.forEach(console::complain);
            return 1;
        }
    }

    private void show(Pack pack) {
        list("Monsters", pack.monsters(), CheckCommand::monster);
        list("Items", pack.items(), CheckCommand::item);
        list("Riddles", pack.riddles(), CheckCommand::riddle);
        if (pack.rooms().equals(Packs.builtIn().rooms())) {
            console.say("Rooms: " + pack.rooms().size() + ", built in");
        } else {
            list("Rooms", pack.rooms(), CheckCommand::plain);
        }
        list("Sprites", List.copyOf(pack.sprites().entrySet()), named -> sprite(named.getKey(), named.getValue()));
    }

    private <T> void list(String title, List<T> entries, Function<T, String> shown) {
        console.say(title + ": " + entries.size());
        console.say(entries.stream().map(entry -> "  " + shown.apply(entry)).toArray(String[]::new));
    }

    private static String monster(Monster monster) {
        return monster.name() + ": HP " + monster.hp() + ", attack " + monster.attack() + ", sprite " + monster.sprite()
                + monster.phases().stream()
                        .map(trait -> ", " + TraitWords.of(trait))
                        .collect(Collectors.joining()) + described(monster.description());
    }

    private static String item(Item item) {
        return item.name() + ": " + item.kind().name().toLowerCase(Locale.ROOT) + ", value " + item.value()
                + (item.style() == null ? "" : ", " + TraitWords.of(item.style())) + described(item.description());
    }

    private static String riddle(Riddle riddle) {
        return plain(riddle.question()) + " Answer: " + String.join(" | ", riddle.answers())
                + (Boolean.TRUE.equals(riddle.exact()) ? " (exact)" : "")
                + riddle.hints().stream()
                        .map(hint -> "\n    Hint: " + plain(hint))
                        .collect(Collectors.joining());
    }

    private static String sprite(String name, Sprite sprite) {
        List<String> rows = sprite.frames().get(0).glyphs();
        int frames = sprite.frames().size();
        return name + ": " + rows.get(0).length() + " × " + rows.size() + " cells, " + frames
                + (frames == 1 ? " frame" : " frames");
    }

    private static String described(String description) {
        return description.isEmpty() ? "" : ". " + plain(description);
    }

    /** Without its colour codes, and with a slash for each line break. */
    private static String plain(String coded) {
        return Line.parse(Span.GREY, coded).stream().map(Line::plain).collect(Collectors.joining(" / "));
    }
}
