package parlour.games.texty;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.app.Run;
import parlour.games.texty.editor.NewRows;
import parlour.games.texty.engine.Marking;
import parlour.games.texty.engine.Monster;
import parlour.games.texty.engine.Trait;
import parlour.games.texty.pack.Packs;
import parlour.games.texty.pack.Sheet;
import parlour.games.texty.pack.TableKind;

/** From a file of questions to the report on how a class answered them. */
class TeacherTest {
    @TempDir
    Path home;

    private Path pack;

    @BeforeEach
    void writeQuestions() throws IOException {
        pack = Files.createDirectory(home.resolve("french"));
        Files.writeString(
                pack.resolve("Riddles.csv"), "Question;Answer;Marking\nSummer?;été;Exact\n=Cats?;les chats;\n");
    }

    @ParameterizedTest
    @CsvSource({"classic, 0", "classic, 5", "classic, 9", "adventure, 0", "adventure, 5", "adventure, 8", "adventure, 9"
    })
    void questionsAloneMakeAMazeThatAsksAsManyAsWanted(String mode, int count) {
        String[] maze = {
            "--pack", pack.toString(), "--mode", mode, "--size", "3", "--riddles", "" + count, "--seed", "4"
        };

        Run run = run(run("", maze, "texty", "solve").out(), maze, "texty");

        assertThat(run.linesStarting("The riddler looks up")).hasSize(count);
        assertThat(run.out()).endsWith("Result: won\n");
    }

    @Test
    void moreQuestionsThanRoomsAreRefused() {
        Run run = Run.of(home, "", "texty", "--size", "3", "--riddles", "10");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("from 0 to 9");
    }

    @ParameterizedTest
    @CsvSource({"0, ÉTÉ!, true", "0, ete, false", "0, étés, false", "1, LES CHAT, true"})
    void exactMarkingMakesAccentsAndPluralsCount(int riddle, String typed, boolean right) {
        assertThat(Marking.accepts(Marking.LATEST, Packs.read(pack).riddles().get(riddle), typed))
                .isEqualTo(right);
    }

    @Test
    void traitsAreReadDealtOrPassedOverWithANote() throws IOException {
        Files.writeString(
                pack.resolve("Monsters.txt"),
                "Name,HP,Attack,Trait\nox,9,1,Armored then quick\nhen,2,1,cute\nowl,3,1,none\n");

        assertThat(Packs.read(pack).withTraits().monsters())
                .map(Monster::phases)
                .containsExactly(List.of(Trait.ARMOURED, Trait.QUICK), List.of(Trait.ARMOURED), List.of());
        assertThat(Run.of(home, "", "texty", "check", pack.toString()).out())
                .contains("Monsters.txt line 3: Trait \"cute\" is passed over");
    }

    @Test
    void pupilsFilesAreImportedTogetherAndReported() throws IOException {
        Files.writeString(pack.resolve("Riddles.csv"), "Question;Answer;Marking\n=Summer?;été;exact\n");
        Path broken = Files.writeString(home.resolve("broken.parlour"), "{");

        Run imported = run(
                "",
                new String[] {
                    pupil("Ana", "été"),
                    broken.toString(),
                    pupil("Ben", "=1+1", "ete", "hint", "été"),
                    pupil("Cy", "ETE", "skip")
                },
                "match",
                "import");
        Run.of(home, "", "texty", "--size", "3", "--riddles", "9");

        assertThat(imported.exit()).isOne();
        assertThat(imported.linesStarting("Imported")).hasSize(3);
        assertThat(imported.err()).contains("broken.parlour");
        assertThat(Run.of(home, "", "texty", "report", "--pack", pack.toString())
                        .lines())
                .containsExactly(
                        "question,asked,right_first_time,hinted,given_up,wrong_answers,solved",
                        "'=Summer?,3,1,1,1,ete (2) | =1+1,2");
        assertThat(Run.of(home, "", "texty", "report").lines()).hasSize(3);
        assertThat(Run.of(home, "", "texty", "report", "--pack", pack.toString(), "--by-pupil")
                        .lines())
                .endsWith(
                        "'=Summer?,1,1,0,0,,1,Ana",
                        "'=Summer?,1,0,1,0,'=1+1 | ete,1,Ben",
                        "'=Summer?,1,0,0,1,ETE,0,Cy");
    }

    @Test
    void pastedRowsLandInTheirColumnsAndTheirProblemsAreNamed() {
        Sheet riddles = Sheet.empty(TableKind.RIDDLES);

        NewRows bare = NewRows.read("Dog?\tchien\tIt barks.\r\nCat?\t?\r\n".getBytes(StandardCharsets.UTF_8), riddles);
        NewRows headed = NewRows.read("Unit,Answer,Question\n3,chien,Dog?\n".getBytes(StandardCharsets.UTF_8), riddles);

        assertThat(bare.addedTo(riddles).rows().get(0)).containsExactly("Dog?", "chien", "It barks.", "", "");
        assertThat(bare.problems()).containsOnlyKeys(1);
        assertThat(headed.sheet().rows()).containsExactly(List.of("Dog?", "chien", "", "", ""));
        assertThat(headed.unused()).containsExactly("Unit");
    }

    /** Plays at a computer of their own, and hands in the match file. */
    private String pupil(String name, String... typed) {
        Path own = home.resolve(name);
        Run.of(
                own,
                String.join("\n", typed) + "\n",
                "texty",
                "--pack",
                pack.toString(),
                "--size",
                "3",
                "--riddles",
                "9",
                "--player",
                name);
        String file = home.resolve(name + ".parlour").toString();
        Run.of(
                own,
                "",
                "match",
                "export",
                Run.of(own, "", "match", "list").lines().get(1).split(",")[0],
                file);
        return file;
    }

    private Run run(String input, String[] options, String... command) {
        return Run.of(
                home,
                input,
                Stream.concat(Stream.of(command), Stream.of(options)).toArray(String[]::new));
    }
}
