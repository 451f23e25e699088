package parlour.games.texty.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import parlour.games.texty.TextyRules;
import parlour.games.texty.editor.Origin;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.pack.Column;
import parlour.games.texty.pack.Draft;
import parlour.games.texty.pack.OtherFiles;
import parlour.games.texty.pack.PackStore;
import parlour.games.texty.pack.Packs;
import parlour.games.texty.pack.TableKind;
import parlour.match.Match;
import parlour.match.Plans;
import parlour.ui.WithServices;

class FileViewModelTest extends WithServices {
    private TestEditor desk;
    private Path pack;
    private int left;

    @BeforeEach
    void saveASmallPack() {
        desk = open();
        desk.files.startEmpty();
        List.of(TableKind.MONSTERS, TableKind.ITEMS, TableKind.RIDDLES)
                .forEach(tableKind -> desk.editor.sheet(tableKind).add());
        desk.type(TableKind.RIDDLES, 0, Column.ANSWER, "owl");
        desk.files.save();
        dialogs.answer("Save", "Farm");
        pack = home.resolve("texty/packs/Farm");
    }

    @AfterEach
    void closeTheEditor() {
        desk.editor.close();
    }

    @Test
    void leavingAsksOnlyWhileSomethingIsUnsaved() {
        assertThat(desk.saved).containsExactly(pack);
        rename("goose");
        desk.draft.undo();
        assertThat(desk.files.mayLeave(() -> left++)).isTrue();

        desk.draft.redo();
        assertThat(desk.files.mayLeave(() -> left++)).isFalse();
        dialogs.answer("Cancel");
        assertThat(left).isZero();
        desk.files.mayLeave(() -> left++);
        dialogs.answer("Save");
        assertThat(left).isOne();
        assertThat(Packs.read(pack).monsters().get(0).name()).isEqualTo("goose");
    }

    @Test
    void aDraftSurvivesACrashAndStillKnowsItsFiles() throws IOException {
        rename("goose");
        Draft before = desk.draft.get();
        crash();
        assertThat(dialogs.question()).contains("Your unsaved work is back", "Farm");
        assertThat(desk.draft.get()).isEqualTo(before);
        assertThat(desk.files.unsaved()).isTrue();

        Files.writeString(pack.resolve("Rooms.txt"), "A cellar.");
        desk.files.save();
        assertThat(dialogs.question()).contains("changed outside", "what is new in Rooms.txt.");
    }

    @Test
    void workThatWasGivenUpDoesNotComeBack() {
        rename("goose");
        desk.files.mayLeave(() -> left++);
        dialogs.answer("Don’t save");
        crash();
        assertThat(left).isOne();
        assertThat(desk.files.openProperty().get()).isFalse();
    }

    @Test
    void aSecondEditorLeavesTheFirstOnesDraftAlone() {
        rename("goose");
        TestEditor second = open();
        assertThat(second.files.openProperty().get()).isFalse();
        second.files.startEmpty();
        second.editor.close();
        crash();
        assertThat(desk.draft.get().sheet(TableKind.MONSTERS).cell(0, Column.NAME))
                .isEqualTo("goose");
    }

    @Test
    void aDamagedDraftIsSetAside() throws IOException {
        Files.writeString(home.resolve("texty/drafts/1.zip"), "PK");
        crash();
        assertThat(notices.currentProperty().get()).contains("could not be read");
        assertThat(home.resolve("texty/drafts")).isDirectoryContaining("glob:**damaged-*.zip");
        assertThat(desk.files.choosingProperty().get()).isTrue();
    }

    @Test
    void changesFromOutsideCanBeLoadedUndoneAndOverwritten() throws IOException {
        rename("goose");
        Draft mine = desk.draft.get();
        Files.writeString(pack.resolve("Monsters.txt"), "troll\t9\t2\n");
        desk.files.save();
        assertThat(Packs.read(pack).monsters().get(0).name()).isEqualTo("troll");
        dialogs.answer("Load the changes");
        assertThat(desk.draft.get().sheet(TableKind.MONSTERS).cell(0, Column.NAME))
                .isEqualTo("troll");
        desk.draft.undo();
        assertThat(desk.draft.get()).isEqualTo(mine);

        Files.writeString(pack.resolve("Monsters.txt"), "ogre\t9\t2\n");
        desk.files.save();
        dialogs.answer("Overwrite them");
        assertThat(PackStore.open(pack).draft()).isEqualTo(mine);
    }

    @Test
    void savingAsAnotherPackAsksFirst() {
        desk.files.startFromBuiltIn();
        desk.files.save();
        assertThat(dialogs.faultOf("../Farm").orElseThrow()).startsWith("A name cannot hold");
        dialogs.answer("Save", "Farm");
        assertThat(dialogs.question()).contains("already a pack called Farm");
        assertThat(Packs.read(pack).monsters()).hasSize(1);
        dialogs.answer("Replace it");
        assertThat(Packs.read(pack).monsters()).hasSize(16);
    }

    @Test
    void aSaveThatFailsSaysWhyAndKeepsTheWork() throws IOException {
        rename("goose");
        dialogs.picked = Optional.of(Files.createFile(home.resolve("file")));
        desk.files.mayLeave(() -> left++);
        dialogs.answer("Cancel");
        desk.files.saveAs();
        dialogs.answer("Save in another folder…", "Barn");
        assertThat(dialogs.question())
                .contains("could not be saved", home.resolve("file").toString());
        assertThat(desk.files.unsaved()).isTrue();
        assertThat(desk.files.originProperty().get().folder()).contains(pack);
    }

    @Test
    void anExportOpensAgainAsAPackWithNoHome() {
        Draft exported = desk.draft.get();
        dialogs.picked = Optional.of(home.resolve("gift"));
        desk.files.export();
        desk.files.startEmpty();
        desk.files.export();
        assertThat(dialogs.question()).contains("The pack has a problem");
        dialogs.picked = Optional.of(home.resolve("gift.zip"));
        desk.files.openZip();
        assertThat(desk.draft.get()).isEqualTo(exported);
        assertThat(desk.files.originProperty().get()).isEqualTo(Origin.zipped(home.resolve("gift.zip")));
    }

    @Test
    void aPacksOtherFilesGoWithEveryCopyOfIt() throws IOException {
        Files.writeString(Files.createDirectories(pack.resolve("credits")).resolve("Ann.md"), "By Ann");
        Files.writeString(pack.resolve(".hidden"), "no");
        Path zip = home.resolve("gift.zip");
        dialogs.picked = Optional.of(zip);
        desk.files.export();
        assertThat(dialogs.question()).contains("also holds credits/Ann.md.");
        dialogs.answer("Include them");

        desk.files.openZip();
        rename("goose");
        crash();
        desk.files.export();
        assertThat(OtherFiles.of(zip).all()).containsOnlyKeys("credits/Ann.md");
        assertThat(Packs.read(zip).monsters().get(0).name()).isEqualTo("goose");

        desk.files.saveAs();
        dialogs.answer("Save", "Barn");
        assertThat(pack.resolveSibling("Barn/credits/Ann.md")).hasContent("By Ann");
    }

    @Test
    void savingAsAsksBeforeItReplacesAnotherReadMe() throws IOException {
        Files.writeString(pack.resolve("README.md"), "Farm");
        Path theirs = Files.createDirectories(pack.resolveSibling("Barn")).resolve("README.md");
        Files.writeString(theirs, "Barn");
        desk.files.saveAs();
        dialogs.answer("Save", "Barn");
        assertThat(theirs).hasContent("Barn");
        dialogs.answer("Replace it");
        assertThat(theirs).hasContent("Farm");
    }

    @Test
    void anOlderEncodingIsNamed() throws IOException {
        Files.writeString(pack.resolve("Riddles.txt"), "Что светит днём?\tсолнце\n", Charset.forName("windows-1251"));
        desk.files.open(pack);
        assertThat(dialogs.question()).contains("Riddles.txt was read as windows-1251.");
    }

    @Test
    void aFolderWithoutAPackIsRefusedAndTheWorkStays() {
        rename("goose");
        desk.files.open(home);
        dialogs.answer("Don’t save");
        assertThat(dialogs.question()).contains("There is no pack here");
        assertThat(desk.files.unsaved()).isTrue();
    }

    @Test
    void editingAPackDoesNotChangeAStoredMatch() {
        TextySetup setup = TextySetup.generate(Difficulty.EASY, 3, Packs.read(pack), 1);
        Match<TextySetup, Move, TextyEngine> match = stored.matches.start(Plans.texty(setup, 1));
        match.play(Move.of(Move.Verb.TAKE));
        match.close();
        rename("goose");
        desk.files.save();
        assertThat(Packs.read(pack)).isNotEqualTo(setup.pack());
        assertThat(stored.matches.load(match.header().id()).join().header().setup())
                .isEqualTo(setup);
    }

    private void rename(String name) {
        desk.type(TableKind.MONSTERS, 0, Column.NAME, name);
    }

    /** The system lets go of the lock, and nothing else is done. */
    private void crash() {
        desk.files.close();
        desk = open();
    }

    private TestEditor open() {
        return new TestEditor(context(TextyRules.ID));
    }
}
