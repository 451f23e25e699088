package parlour.games.texty.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import parlour.games.texty.TextyRules;
import parlour.games.texty.bot.PlayStyle;
import parlour.games.texty.editor.BalanceReport;
import parlour.games.texty.editor.Brush;
import parlour.games.texty.editor.Dot;
import parlour.games.texty.editor.Section;
import parlour.games.texty.editor.Spot;
import parlour.games.texty.editor.ui.painter.SpriteCanvasViewModel.Tool;
import parlour.games.texty.editor.ui.parts.DraftViewModel;
import parlour.games.texty.editor.ui.tables.EntryViewModel;
import parlour.games.texty.editor.ui.tables.SheetViewModel;
import parlour.games.texty.engine.Blows;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.Sight;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextyEvent;
import parlour.games.texty.engine.TextyMode;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.pack.Cel;
import parlour.games.texty.pack.Column;
import parlour.games.texty.pack.Draft;
import parlour.games.texty.pack.Fault;
import parlour.games.texty.pack.Inspection;
import parlour.games.texty.pack.PackException;
import parlour.games.texty.pack.PackStore;
import parlour.games.texty.pack.Packs;
import parlour.games.texty.pack.TableKind;
import parlour.games.texty.simulation.Balance;
import parlour.games.texty.text.Line;
import parlour.games.texty.text.Span;
import parlour.match.Match;
import parlour.ui.WithServices;

class EditingTest extends WithServices {
    private TestEditor desk;

    @BeforeEach
    void startFromTheBuiltInPack() {
        desk = new TestEditor(context(TextyRules.ID));
        desk.files.startFromBuiltIn();
    }

    @AfterEach
    void closeTheEditor() {
        desk.editor.close();
    }

    @Test
    void problemsAreThoseOfTheCheckCommandAndLeadToTheirCells() throws IOException {
        desk.type(TableKind.MONSTERS, 1, Column.DESCRIPTION, "Three\nlines\nlong");
        desk.type(TableKind.MONSTERS, 2, Column.HP, "lots");
        desk.editor.sheet(TableKind.RIDDLES).type(7, 3, "x".repeat(1_001));
        assertThat(desk.draft.problemsProperty().get())
                .map(DraftViewModel.Problem::spot)
                .containsExactly(Spot.cell(TableKind.MONSTERS, 2, 1), Spot.cell(TableKind.RIDDLES, 7, 3));
        Path saved = home.resolve("faulty");
        PackStore.save(desk.draft.get(), saved);
        assertThat(Assertions.assertThrows(PackException.class, () -> Packs.read(saved))
                        .faults())
                .map(Fault::cause)
                .isEqualTo(desk.draft.problemsProperty().get().stream()
                        .map(DraftViewModel.Problem::advice)
                        .toList());

        desk.editor.sheet(TableKind.RIDDLES).searchProperty().set("kettle");
        desk.draft.goToNextProblem();
        desk.draft.goToNextProblem();
        assertThat(desk.draft.sectionProperty().get()).isEqualTo(Section.RIDDLES);
        assertThat(desk.editor.sheet(TableKind.RIDDLES).selection()).contains(Spot.cell(TableKind.RIDDLES, 7, 3));
    }

    @Test
    void aSearchNarrowsTheTableAndItsRowsCanStillBeEdited() {
        SheetViewModel monsters = desk.editor.sheet(TableKind.MONSTERS);
        monsters.searchProperty().set("BÉLFRY");
        assertThat(monsters.rowsProperty().get()).containsExactly(2);
        monsters.duplicate();
        assertThat(monsters.text(3, 0)).isEqualTo("belfry bat 2");
        monsters.type(3, 0, "moth");
        assertThat(monsters.rowsProperty().get()).containsExactly(2, 3);
        monsters.delete();
        assertThat(monsters.rowsProperty().get()).containsExactly(2);
        assertThat(desk.draft.get()).isEqualTo(Draft.ofBuiltIn());
    }

    @Test
    void aRiddleIsPreviewedAndItsAnswersTried() {
        EntryViewModel riddle = new EntryViewModel(desk.editor.sheet(TableKind.RIDDLES));
        riddle.type("Who\n_12_hoots?");
        assertThat(riddle.toldProperty().get()).map(Line::plain).containsExactly("Who", "hoots?");
        assertThat(riddle.toldProperty().get().get(1).spans()).contains(new Span(12, "hoots?"));
        riddle.guessProperty().set("It's the Owls!");
        assertThat(riddle.verdictProperty().get()).isEqualTo(EntryViewModel.Verdict.WRONG);
        desk.type(TableKind.RIDDLES, 0, Column.ANSWER, "");
        assertThat(riddle.verdictProperty().get()).isEqualTo(EntryViewModel.Verdict.UNFINISHED);
        desk.type(TableKind.RIDDLES, 0, Column.ANSWER, "hibou | owl");
        assertThat(riddle.verdictProperty().get()).isEqualTo(EntryViewModel.Verdict.RIGHT);
    }

    @Test
    void eachToolLeavesItsMark() {
        desk.editor.sprites().add();
        desk.editor.sprites().resize(5, 2);
        drag(Tool.BOX, new Brush(Brush.PIXELS, '1', '.'), new Dot(0, 0), new Dot(3, 3));
        drag(Tool.FILL, new Brush(Brush.PIXELS, '2', '.'), new Dot(1, 1), new Dot(1, 1));
        assertThat(pixels()).isEqualTo("1111. 1221. 1221. 1111.");
        drag(Tool.LINE, new Brush(Brush.PIXELS, '3', '.'), new Dot(4, 0), new Dot(1, 3));
        drag(Tool.ERASE, new Brush(Brush.PIXELS, '3', '4'), new Dot(0, 0), new Dot(2, 0));
        assertThat(pixels()).isEqualTo("...13 1223. 1231. 1311.");

        drag(Tool.DRAW, new Brush('░', 'e', '4'), new Dot(4, 3), new Dot(4, 2));
        assertThat(desk.editor.sprites().cel().orElseThrow().at(4, 1)).isEqualTo(new Cel.Cell('4', '4', '░', 'e'));
        drag(Tool.PICK, new Brush(Brush.PIXELS, '0', '.'), new Dot(4, 3), new Dot(4, 3));
        assertThat(desk.canvas.brushProperty().get()).isEqualTo(new Brush('░', 'e', '4'));
        desk.draft.undo();
        desk.editor.sprites().resize(7, 3);
        assertThat(pixels()).isEqualTo("....... ....... ....13. .1223.. .1231.. .1311..");
    }

    @Test
    void aLineByKeyboardTakesTwoTapsAndCanBeDropped() {
        desk.editor.sprites().add();
        desk.editor.sprites().resize(3, 1);
        desk.canvas.toolProperty().set(Tool.LINE);
        desk.canvas.moveTo(new Dot(0, 0));
        desk.canvas.tap(false);
        desk.canvas.moveBy(0, 1);
        assertThat(desk.canvas.cancel()).isTrue();
        desk.canvas.tap(false);
        desk.canvas.moveBy(9, 0);
        assertThat(pixels()).isEqualTo("... ...");
        desk.canvas.tap(false);
        assertThat(pixels()).isEqualTo("... aaa");
    }

    @Test
    void monstersFollowTheirSprite() {
        desk.editor.sprites().select("rat", 0);
        desk.editor.sprites().rename();
        assertThat(dialogs.faultOf("7")).contains("A sprite’s name must begin with a letter.");
        assertThat(dialogs.faultOf("bat")).contains("There is already a sprite of that name.");
        dialogs.answer("Rename", "Mouse");
        assertThat(desk.draft.get().sheet(TableKind.MONSTERS).cell(0, Column.SPRITE))
                .isEqualTo("mouse");
        desk.editor.sprites().delete();
        assertThat(desk.draft.get().sheet(TableKind.MONSTERS).cell(0, Column.SPRITE))
                .isEmpty();
        assertThat(desk.draft.problemsProperty().get()).isEmpty();
    }

    @Test
    void aPlayTestFacesAnyMonsterWithGearThatCanHurtIt() {
        for (int row = 0; row < Packs.builtIn().monsters().size(); row++) {
            desk.editor.sheet(TableKind.MONSTERS).select(row, 0);
            desk.editor.playTestFacing();
            Sight.Foe foe =
                    (Sight.Foe) runningTest().engine().sight().occupant().orElseThrow();
            assertThat(foe.monster().name())
                    .isEqualTo(Packs.builtIn().monsters().get(row).name());
            assertThat(Blows.beyond(foe.monster(), runningTest().engine().hero().power()))
                    .isFalse();
        }
    }

    @Test
    void aLoneUnsavedRiddleCanBePlayedAndIsNotStored() {
        desk.files.startEmpty();
        desk.draft.sectionProperty().set(Section.RIDDLES);
        desk.editor.sheet(TableKind.RIDDLES).add();
        desk.editor.playTestFacing();
        assertThat(dialogs.question()).contains("Answer is missing.");
        desk.type(TableKind.RIDDLES, 0, Column.ANSWER, "owl");
        desk.editor.playTestFacing();
        runningTest().play(Move.saying(Move.Verb.ANSWER, "an owl"));
        assertThat(runningTest().engine().log().count(TextyEvent.Result.SOLVED)).isOne();
        assertThat(stored.matches.resumable(TextyRules.ID).join()).isEmpty();
        assertThat(stored.people()).isEmpty();
    }

    @Test
    void theBalanceTabSurveysASoundPackAndNamesItsKiller() {
        desk.type(TableKind.MONSTERS, 0, Column.HP, "");
        desk.draft.sectionProperty().set(Section.BALANCE);
        assertThat(desk.editor.balance().resultProperty().get()).isEmpty();

        List<Double> progress = new ArrayList<>();
        desk.editor.balance().progress().subscribe((before, now) -> progress.add(now.doubleValue()));
        desk.draft.undo();
        desk.draft.sectionProperty().set(Section.BALANCE);
        BalanceReport report =
                desk.editor.balance().resultProperty().get().orElseThrow().report();
        assertThat(progress.subList(0, progress.size() - 1))
                .hasSizeGreaterThan(10)
                .isSorted()
                .endsWith(1.0);
        assertThat(report.levels().get(2).better())
                .isEqualTo(Balance.winRate(
                        Inspection.of(desk.draft.get()).pack(), Difficulty.HARD, PlayStyle.TACTICAL, 200));
        assertThat(report.killers())
                .map(BalanceReport.Killer::deaths)
                .isNotEmpty()
                .isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(BalanceReport.take(Packs.builtIn(), TextyMode.CLASSIC, 200, share -> false))
                .isEmpty();
    }

    private Match<TextySetup, Move, TextyEngine> runningTest() {
        return desk.editor.playTestProperty().get().orElseThrow().match().current();
    }

    private void drag(Tool tool, Brush brush, Dot from, Dot to) {
        desk.canvas.brushProperty().set(brush);
        desk.canvas.toolProperty().set(tool);
        desk.canvas.moveTo(from);
        desk.canvas.press(false);
        desk.canvas.moveTo(to);
        desk.canvas.lift();
    }

    private String pixels() {
        Cel cel = desk.editor.sprites().cel().orElseThrow();
        return IntStream.range(0, 2 * cel.height())
                .mapToObj(y -> IntStream.range(0, cel.width())
                        .mapToObj(x -> cel.at(x, y / 2))
                        .map(cell -> String.valueOf(y % 2 == 0 ? cell.upper() : cell.lower()))
                        .collect(Collectors.joining()))
                .collect(Collectors.joining(" "));
    }
}
