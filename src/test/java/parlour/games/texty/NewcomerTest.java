package parlour.games.texty;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.games.texty.engine.AskedRiddle;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.Maze;
import parlour.games.texty.engine.MazeMap;
import parlour.games.texty.engine.Monster;
import parlour.games.texty.engine.TextySetup;

/** Things that people type who have never played such a game. */
class NewcomerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            take all and go forward            | take all; forward
            take all. f. a                     | take all; forward; attack
            take the stick then wield it       | take ash stick; use ash stick
            pick up the stick and the coat     | take ash stick; take quilted coat
            take all, and then go on           | take all; forward
            I want to go forward please        | forward
            can I go forward?                  | forward
            Let's grab everything!             | take all
            open the door                      | forward
            take all. f. attack with the stick | take all; forward; use ash stick; attack
            mark salt and pepper. left         | mark salt and pepper. left
            take all and mark here we are      | take all; mark here we are
            left. take all                     | ''
            take the oeuf                      | take Œuf dur
            take it                            | take all
            """)
    void aLineIsPlayedAsItWasMeant(String typed, String played) {
        Session run = start(MazeMap.Kind.MONSTER, 1);

        run.type(typed);

        assertThat(run.tape.recording().stream()
                        .map(input -> run.match
                                .header()
                                .rules()
                                .decode(input.input())
                                .get(0)
                                .command())
                        .collect(Collectors.joining("; ")))
                .isEqualTo(played);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            where am I             | A bare room.
            what now               | take all: you can carry any amount
            I'm stuck              | take all: you can carry any amount
            what do I have?        | HP 50 of 50
            frobnicate the stick   | does not know the word “frobnicate”. Try take ash stick
            stick                  | Did you mean take ash stick?
            take the sword         | There is no “sword” here for that. Try take all
            go north               | no compass: directions are from the way you face
            look at the wall       | only scenery
            push the floor         | only scenery
            go upstairs            | all on one floor
            hello                  | small talk
            thanks                 | small talk
            how do I win?          | behind the guardian
            northeast              | Which way: forward
            how much health do I have | HP 50 of 50
            sneak past             | Nothing slips past
            eat something          | nothing to drink
            throw a rock at it     | There is no “rock” here
            go to the kitchen      | “kitchen” is not a way to go. You could go forward
            """)
    void whatIsNoMoveGetsAUsefulReply(String typed, String reply) {
        Session run = start(MazeMap.Kind.MONSTER, 1);

        assertThat(run.type(typed)).contains(reply);
        assertThat(run.moves()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hint please         | It is tall.
            can I have a hint?  | It is tall.
            give me a clue      | It is tall.
            I don't know        | No harm done
            no idea             | No harm done
            hmm                 | No harm done
            let me think        | No harm done
            this is too hard    | No harm done
            tell me the answer  | No harm done
            how many guesses do I have? | No harm done
            how many letters?   | It is tall.
            what was the riddle again? | What winks at ships?
            skip                | It was lighthouse
            I give up           | It was lighthouse
            repeat the question | What winks at ships?
            """)
    void aRequestAtARiddleIsNoWrongAnswer(String typed, String reply) {
        Session run = start(MazeMap.Kind.RIDDLE, 0);

        assertThat(run.type("forward", typed)).contains(reply);
        assertThat(run.match.engine().askedRiddles().get(0).answers()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "back and forth, OPEN",
        "fly, OPEN",
        "I think it is a clock, OPEN",
        "a hit and run, OPEN",
        "map, SOLVED",
        "map please, SOLVED"
    })
    void anAnswerThatLooksLikeACommandIsAnAnswer(String typed, AskedRiddle.State state) {
        Session run = start(MazeMap.Kind.RIDDLE, 1);

        run.type("forward", typed);

        assertThat(run.match.engine().askedRiddles().get(0).answers()).hasSize(1);
        assertThat(run.match.engine().askedRiddles().get(0).state()).isEqualTo(state);
    }

    @ParameterizedTest
    @CsvSource({"le Bœuf, le Bœuf bars", "The Baron, The Baron bars", "l'ogre, l'ogre bars", "leech, The leech bars"})
    void aNameWithItsOwnArticleGetsNoOther(String name, String told) {
        TextySetup usual = Dungeons.corridor(List.of(), MazeMap.Kind.MONSTER, 0, Dungeons.TEA);
        Maze maze = usual.maze();
        Session run = new Session(new TextySetup(
                usual.difficulty(),
                usual.pack(),
                new Maze(maze.plan(), maze.chambers(), List.of(new Monster(name, 4, 2, "blob", "")), maze.items(), 1),
                usual.marking()));

        assertThat(run.type("forward")).contains("\n" + told);
    }

    private static Session start(MazeMap.Kind ahead, int content) {
        TextySetup usual =
                Dungeons.corridor(List.of(Dungeons.STICK, Dungeons.COAT, Dungeons.TEA), ahead, content, Dungeons.TONIC);
        Maze maze = usual.maze();
        List<Item> items = new ArrayList<>(maze.items());
        items.set(items.indexOf(Dungeons.TEA), new Item("Œuf dur", 5, Item.Kind.POTION, ""));
        return new Session(new TextySetup(
                usual.difficulty(),
                usual.pack(),
                new Maze(maze.plan(), maze.chambers(), maze.monsters(), items, maze.luck()),
                usual.marking()));
    }
}
