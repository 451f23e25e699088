package parlour.games.texty.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import parlour.core.Player;
import parlour.games.texty.TextyRules;
import parlour.games.texty.engine.Answers;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.MazeOptions;
import parlour.games.texty.engine.Monster;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.PlayTestMaze;
import parlour.games.texty.engine.Riddle;
import parlour.games.texty.engine.Sprite;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextyMode;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.pack.Inspection;
import parlour.games.texty.pack.Packs;
import parlour.match.Match;

/** Matches on a draft as it stands, which are stored nowhere. */
public final class PlayTest {
    private final Pack pack;
    private final String player;
    private final Difficulty difficulty;
    private final int size;
    private final MazeOptions options;

    /** Faulty entries are left out, and built-in ones stand in for any kind of which there is then none. */
    public PlayTest(Inspection found, String player, TextyMode mode, Difficulty difficulty, int size) {
        options = new MazeOptions(mode, null);
        this.player = player;
        this.difficulty = difficulty;
        this.size = size;
        pack = playable(found.pack());
    }

    public Match<TextySetup, Move, TextyEngine> fromTheStart(long seed) {
        return start(generate(seed), seed);
    }

    public Match<TextySetup, Move, TextyEngine> facing(Monster monster, long seed) {
        return walkedIn(start(PlayTestMaze.facing(generate(seed), monster), seed));
    }

    public Match<TextySetup, Move, TextyEngine> facing(Riddle riddle, long seed) {
        return walkedIn(start(PlayTestMaze.facing(generate(seed), riddle), seed));
    }

    private TextySetup generate(long seed) {
        return TextySetup.generate(options, difficulty, size, pack, seed);
    }

    private Match<TextySetup, Move, TextyEngine> start(TextySetup setup, long seed) {
        return Match.unsaved(TextyRules.plan(Player.person(player), setup, seed));
    }

    private static Match<TextySetup, Move, TextyEngine> walkedIn(Match<TextySetup, Move, TextyEngine> match) {
        PlayTestMaze.walkIn(match.engine(), match::play);
        return match;
    }

    private static Pack playable(Pack sound) {
        Pack builtIn = Packs.builtIn();
        List<Monster> monsters = sound.monsters().isEmpty() ? builtIn.monsters() : sound.monsters();
        List<Item> items = new ArrayList<>(sound.items());
        if (sound.items(Item.Kind.WEAPON).isEmpty()) {
            Set<String> names =
                    items.stream().map(item -> Answers.plain(item.name())).collect(Collectors.toSet());
            builtIn.items().stream()
                    .filter(item -> !names.contains(Answers.plain(item.name())))
                    .forEach(items::add);
        }
        Map<String, Sprite> sprites = new HashMap<>(builtIn.sprites());
        sprites.putAll(sound.sprites());
        monsters.forEach(monster -> sprites.putIfAbsent(
                monster.sprite(), sprites.get(builtIn.monsters().get(0).sprite())));
        return new Pack(
                monsters,
                items,
                sound.riddles().isEmpty() ? builtIn.riddles() : sound.riddles(),
                sound.rooms(),
                sprites);
    }
}
