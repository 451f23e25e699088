package parlour.games.texty.parser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.MazeOptions;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextyMode;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.pack.Packs;
import parlour.games.texty.simulation.Solver;

class EveryPhraseTest {
    @ParameterizedTest
    @EnumSource(TextyMode.class)
    void isReadWhateverFollowsItAndWhereverThePlayerStands(TextyMode mode) {
        TextySetup setup = TextySetup.generate(new MazeOptions(mode, null), Difficulty.NORMAL, 3, Packs.builtIn(), 7);
        TextyEngine engine = new TextyEngine(setup);
        List<String> lines = Stream.of(Intent.values())
                .flatMap(intent -> intent.phrases.stream().limit(2))
                .flatMap(phrase -> Stream.of("", " it", " them up", " all", " the door", " it with that")
                        .map(phrase::concat))
                .toList();
        Set<Class<?>> kinds = new HashSet<>();

        for (Move move : Solver.moves(setup, 7)) {
            for (String line : lines) {
                Parser parser = new Parser(engine);
                parser.commands(line)
                        .forEach(command -> kinds.add(parser.parse(command).getClass()));
            }
            engine.apply(List.of(move), event -> {});
        }

        assertThat(kinds).contains(Parsed.Play.class, Parsed.Query.class, Parsed.Puzzled.class);
    }
}
