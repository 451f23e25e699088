package parlour.games.texty;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static parlour.games.texty.Dungeons.COAT;
import static parlour.games.texty.Dungeons.KEY;
import static parlour.games.texty.Dungeons.PIKE;
import static parlour.games.texty.Dungeons.STICK;
import static parlour.games.texty.Dungeons.TEA;
import static parlour.games.texty.Dungeons.TONIC;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.core.Outcome;
import parlour.core.Round;
import parlour.core.Score;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.Marking;
import parlour.games.texty.engine.Maze;
import parlour.games.texty.engine.MazeMap;
import parlour.games.texty.engine.Monster;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.Riddle;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.narration.Reply;
import parlour.games.texty.pack.Packs;
import parlour.games.texty.text.Line;
import parlour.games.texty.text.Span;
import parlour.storage.json.Json;

class ConversationTest {
    @Test
    void aRunKeepsTheMarkingThatItWasStoredWith() throws IOException {
        Pack usual = Dungeons.PACK;
        Pack pack = new Pack(
                usual.monsters(),
                usual.items(),
                List.of(new Riddle("How cold?", List.of("-40"), List.of())),
                usual.rooms(),
                usual.sprites());
        Maze maze = Dungeons.corridor(List.of(), MazeMap.Kind.RIDDLE, 0, Dungeons.TEA)
                .maze();
        String stored = Json.write(new TextySetup(Difficulty.NORMAL, pack, maze, Marking.LATEST));

        assertThat(new Session(Json.MAPPER.readValue(stored, TextySetup.class)).type("forward", "40"))
                .doesNotContain("nettle tea");
        assertThat(new Session(Json.MAPPER.readValue(stored.replace(",\"marking\":2", ""), TextySetup.class))
                        .type("forward", "40"))
                .contains("nettle tea");
    }

    @Test
    void codesInANameStayText() {
        Item odd = new Item("_12_tea-nCup_1", 5, Item.Kind.POTION, "");
        TextySetup usual = Dungeons.corridor(List.of(Dungeons.STICK), MazeMap.Kind.MONSTER, 0, Dungeons.STICK);
        Maze maze = new Maze(
                usual.maze().plan(),
                usual.maze().chambers(),
                List.of(new Monster("_9_imp-nKing", 40, 1, "blob", "_12_Red.")),
                List.of(odd),
                1);
        Session session = new Session(new TextySetup(Difficulty.NORMAL, Dungeons.PACK, maze, Marking.LATEST));

        assertThat(session.type("take all")).contains("the _12_tea-nCup_1 (heals 5)");
        assertThat(session.type("forward")).contains("The _9_imp-nKing bars", ". Red.");
    }

    private static Session before(MazeMap.Kind kind, int content, Item reward) {
        return new Session(Dungeons.corridor(List.of(STICK, PIKE, COAT, TONIC, TEA, KEY), kind, content, reward));
    }

    private static Session atTheRiddler(Item reward) {
        Session game = before(MazeMap.Kind.RIDDLE, 0, reward);
        game.type("forward");
        return game;
    }

    @Test
    void theGoalIsStatedAtTheStart() {
        Session game = before(MazeMap.Kind.EMPTY, 0, TEA);
        game.conversation.open();
        assertThat(game.heard.get(0).plain()).contains("Find the way out", "guardian");
    }

    @ParameterizedTest
    @ValueSource(strings = {"f", "FORWARD", "  go   forward ", "walk ahead", "Move through the forward door!"})
    void thereAreManyWaysToMove(String line) {
        Session game = before(MazeMap.Kind.EMPTY, 0, TEA);
        game.type(line);
        assertThat(game.match.engine().sight().room()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wield pike", "WIELD THE GUARD'S PIKE", "use gua", "equip guards", "wear my pike"})
    void partOfANameWillDoEvenInTurkey(String line) {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
        try {
            Session game = before(MazeMap.Kind.EMPTY, 0, TEA);
            game.type("GRAB EVERYTHING", line);
            assertThat(game.hero().weapon()).contains(PIKE);
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void questionsTyposAndRefusalsCostNothingEvenInAFight() {
        Session game = before(MazeMap.Kind.MONSTER, 1, TEA);
        game.type("take all", "f");
        assertThat(game.type("drop nettle")).isEqualTo("Which one: nettle tonic, nettle tea?");
        assertThat(game.type("atack")).isEqualTo("Did you mean attack?");
        assertThat(game.type("wield pkie")).isEqualTo("Did you mean wield guard's pike?");
        assertThat(game.type("north")).contains("no compass");
        assertThat(game.type("x pike")).contains("+5 damage", "It is long.");
        assertThat(game.type("forward")).contains("Not while");
        assertThat(game.type("drink tea")).contains("not hurt");
        assertThat(game.type("map")).contains("no map");
        game.type("look", "i", "help", "hint", "", "xyzzy");
        assertThat(game.moves()).isEqualTo(2);
    }

    @Test
    void aQuestionCanBeAnsweredWithTheNameAloneAndADroppedItemTakenAgain() {
        Session game = before(MazeMap.Kind.EMPTY, 0, TEA);
        assertThat(game.type("take all", "drop nettle", "tea")).isEqualTo("You put down the nettle tea.");
        game.type("f", "b", "get tea");
        assertThat(game.hero().bag()).contains(TEA);
    }

    @Test
    void aQuestionTakesANumberAndASuggestionAYes() {
        Session game = before(MazeMap.Kind.EMPTY, 0, TEA);
        assertThat(game.type("I take all", "drop nettle", "the second one")).isEqualTo("You put down the nettle tea.");
        assertThat(game.type("dorp pike", "yes")).isEqualTo("You put down the guard's pike.");
        assertThat(game.type("drop all")).contains("One thing at a time");
    }

    @Test
    void aTypoBeforeTheRiddlerGetsASuggestionToo() {
        Session game = atTheRiddler(TEA);
        assertThat(game.type("hnit")).endsWith("did you mean hint?");
        assertThat(game.moves()).isEqualTo(1);
    }

    @Test
    void runningAtAWallIsNotFleeingAndLeavingARoomIsNotQuitting() {
        Session game = before(MazeMap.Kind.MONSTER, 1, TEA);
        assertThat(game.type("f", "run left")).contains("no door");
        assertThat(game.conversation.type("exit room")).isEqualTo(Reply.NONE);
        assertThat(game.moves()).isEqualTo(1);
    }

    @Test
    void noBuiltInRiddleShowsARawLineBreak() {
        assertThat(Packs.builtIn().riddles())
                .flatMap(riddle -> Line.parse(Span.GREY, riddle.question()))
                .map(Line::plain)
                .noneMatch(text -> text.contains("-n"));
    }

    @Test
    void completesVerbsAndNames() {
        Session game = before(MazeMap.Kind.EMPTY, 0, TEA);
        assertThat(game.conversation.completions("dr")).containsExactly("drop", "drink");
        assertThat(game.conversation.completions("take ne")).containsExactly("take nettle tonic", "take nettle tea");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Light house!",
                "answer lighthouse",
                "It's a LIGHTHOUSE.",
                "the lighthouses",
                "líghthouse",
                "say: a beacon",
                "The answer is lighthouse",
                "I think it is a beacon"
            })
    void anAnswerIsMatchedForgivingly(String line) {
        Session game = atTheRiddler(TEA);
        assertThat(game.type(line)).contains("Quite right");
        assertThat(game.hero().bag()).containsExactly(TEA);
    }

    @ParameterizedTest
    @ValueSource(strings = {"house", "a light", "answer lighthouse keeper", "use a telescope"})
    void butOnlyWholeAndAWrongOneEarnsOnlyMockery(String line) {
        Session game = atTheRiddler(TEA);
        assertThat(game.type(line)).contains("riddler").doesNotContain("Quite right");
        assertThat(game.hero().hp()).isEqualTo(50);
    }

    @Test
    void anAnswerMayBeACommandsWord() {
        assertThat(before(MazeMap.Kind.RIDDLE, 1, TEA).type("f", "map")).contains("Quite right");
    }

    @Test
    void aRiddleThatGuardsAKeyGivesHintsAndSellsIt() {
        Session game = atTheRiddler(KEY);
        assertThat(game.type("hint")).contains("It is tall.");
        assertThat(game.type("again")).contains("10 letters");
        assertThat(game.type("hint", "hint")).contains("begins with li.");
        game.type("give up");
        assertThat(game.hero().bag()).containsExactly(KEY);
        assertThat(game.hero().hp()).isEqualTo(44);
    }

    @Test
    void givingUpNeverLosesAWeaponThatTheWayOutMayCallFor() {
        Session armed = atTheRiddler(PIKE);
        Session thirsty = atTheRiddler(TEA);
        List.of(armed, thirsty).forEach(game -> game.type("I give up"));
        assertThat(armed.hero().bag()).containsExactly(PIKE);
        assertThat(thirsty.hero().bag()).isEmpty();
        assertThat(thirsty.hero().hp()).isEqualTo(50);
    }

    @Test
    void whatIsTypedIsNeverReadAsColourCodes() {
        Session game = before(MazeMap.Kind.EMPTY, 0, TEA);
        game.type("mark _12_Here-n {0}\u001b[0m", "f");
        assertThat(game.type("b")).contains("Chalked on the wall: _12_Here-n {0} [0m");
    }

    @Test
    void colourCodesSwitchAndBreakButSpareHyphenatedWords() {
        assertThat(Line.parse(7, "twenty-nine _12_red-nNext_99_"))
                .containsExactly(
                        new Line(List.of(new Span(7, "twenty-nine "), new Span(12, "red"))),
                        Line.literal(12, "Next_99_"));
    }

    @Test
    void aLockNamesItsKeyAndOpensForNothingElse() {
        Session game = before(MazeMap.Kind.LOCKED, 5, TEA);
        assertThat(game.type("f")).contains("wants the bone key");
        assertThat(game.type("unlock")).contains("do not have the key");
        assertThat(game.type("f")).contains("bars that door");
        assertThat(game.type("b", "take key", "b", "use key")).contains("drops open", "nettle tea");
        assertThat(game.hero().bag()).isEmpty();
    }

    @Test
    void aHeavyBlowIsTelegraphedAndCanBeTurnedAside() {
        List<Integer> lost = new ArrayList<>();
        for (String reply : List.of("defend", "attack")) {
            Session game = before(MazeMap.Kind.MONSTER, 1, TEA);
            String said = game.type("f");
            while (!said.contains("draws back")) {
                said = game.type("defend");
            }
            int hp = game.hero().hp();
            game.type(reply);
            lost.add(hp - game.hero().hp());
        }
        assertThat(lost).containsExactly(0, 12);
    }

    @Test
    void aMonsterBeyondTheWeaponSaysSoAndCanBeLeftFreelyBeforeTheFirstBlow() {
        Session game = before(MazeMap.Kind.MONSTER, 2, TEA);
        assertThat(game.type("f")).contains("HP 36, attack 30", "beyond your weapon");
        game.type("flee");
        assertThat(game.hero().hp()).isEqualTo(50);
        assertThat(game.type("b", "hit it")).contains("beyond your weapon");
        game.type("again", "again", "again", "again");
        assertThat(game.match.outcome()).contains(Outcome.TWO);
        assertThat(game.tape.rounds())
                .extracting(Round::outcome, Round::score)
                .containsExactly(tuple(Outcome.DRAW, new Score(50, 0)), tuple(Outcome.TWO, new Score(0, 0)));
    }

    @Test
    void theDeadStayDeadARoomPaysOnceAndHealingStopsAtTheMaximum() {
        Session game = before(MazeMap.Kind.MONSTER, 1, KEY);
        game.type("take all", "wield pike", "wear coat", "f");
        while (game.match.engine().sight().occupant().isPresent()) {
            game.type("kill");
        }
        assertThat(game.type("take all", "b", "b", "take all")).contains("nothing here to take");
        assertThat(game.match.engine().sight().occupant()).isEmpty();
        assertThat(game.hero().hp()).isBetween(31, 49);
        game.type("drink tea");
        assertThat(game.hero().hp()).isEqualTo(50);
    }
}
