package parlour.games.texty.narration;

import java.util.List;
import java.util.function.Consumer;
import parlour.core.Seat;
import parlour.games.texty.engine.Hero;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.MazeMap;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextyEvent;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.parser.Parsed;
import parlour.games.texty.parser.Parser;
import parlour.games.texty.text.Line;
import parlour.match.Match;
import parlour.match.MatchRunner;
import parlour.words.Words;

/** A match of Texty as a conversation: lines go in, and coloured lines come out. */
public final class Conversation {
    private final MatchRunner<TextySetup, Move, TextyEngine> runner;
    private final TextyEngine engine;
    private final StoryText voice;
    private final Narrator narrator;
    private final Parser parser;

    /** Every event of the match is told to {@code out}, whoever plays the move. */
    public Conversation(Match<TextySetup, Move, TextyEngine> match, Words words, Consumer<Line> out) {
        runner = new MatchRunner<>(match);
        engine = match.engine();
        voice = new StoryText(words.getLocale(), out);
        narrator = new Narrator(engine, voice);
        parser = new Parser(engine);

        match.listen(narrator::tell);
    }

    /** Tells the goal and the room. */
    public void open() {
        voice.say(engine.moves() == 0 ? "goal" : "goal.again");
        narrator.look();
    }

    /** Tells the goal as if nothing had been played yet. */
    public void openAfresh() {
        voice.say("goal");
        narrator.look();
    }

    public Reply type(String line) {
        Parsed parsed = parser.parse(line);
        if (parsed instanceof Parsed.Play play) {
            play(play.move());
        } else if (parsed instanceof Parsed.Examine examine) {
            voice.say(
                    "examine",
                    voice.item(examine.item()),
                    new Coded(examine.item().description()));
        } else if (parsed instanceof Parsed.Puzzled puzzled) {
            voice.say("puzzled." + puzzled.key(), puzzled.about());
        } else {
            return answer((Parsed.Query) parsed);
        }
        return Reply.NONE;
    }

    /** Whole lines that could replace what has been typed so far. */
    public List<String> completions(String typed) {
        return parser.completions(typed);
    }

    /** The run's figures, for its end. */
    public List<Line> figures() {
        List<MazeMap.Cell> cells = engine.chart().cells();
        return voice.lines(
                "figures",
                cells.stream().filter(MazeMap.Cell::visited).count(),
                cells.size(),
                engine.moves(),
                engine.count(TextyEvent.Result.SLAIN),
                engine.count(TextyEvent.Result.SOLVED),
                engine.count(TextyEvent.Result.OPENED),
                engine.hero().hp());
    }

    private void play(Move move) {
        runner.play(Seat.ONE, move).ifPresent(reason -> voice.say("no." + reason.replace(' ', '-')));
    }

    private Reply answer(Parsed.Query query) {
        Hero hero = engine.hero();
        switch (query) {
            case LOOK -> narrator.look();
            case HELP -> voice.say("help");
            case HINT -> play(Move.of(Move.Verb.HINT));
            case INVENTORY ->
                voice.say(
                        "inventory",
                        hero.hp(),
                        hero.maxHp(),
                        listed(hero.weapon().stream().toList()),
                        listed(hero.armour().stream().toList()),
                        listed(hero.bag()));
            case MAP -> {
                if (hero.bag().stream().anyMatch(item -> item.kind() == Item.Kind.MAP)) {
                    return Reply.MAP;
                }
                voice.say("noMap");
            }
            case QUIT -> {
                return Reply.QUIT;
            }
        }
        return Reply.NONE;
    }

    private Coded listed(List<Item> items) {
        return items.isEmpty() ? voice.word("nothing") : voice.items(items);
    }
}
