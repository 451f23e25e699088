package parlour.games.texty.pack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.games.texty.engine.Monster;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.Riddle;

class InterruptedSaveTest {
    @TempDir
    private Path root;

    private PackFolder folder;

    /** The save had a new monster and a new riddle, and replaced neither file. */
    @BeforeEach
    void crashWhileSaving() throws IOException {
        folder = PackFolder.in(root).with("Monsters.txt", "Elf\t3\t2\n").with("Riddles.txt", "Who moos?\tcow\n");
        Path zip = root.resolve(InterruptedSave.ZIP);
        PackStore.export(PackStore.open(root).draft(), OtherFiles.NONE, zip);
        PackFolder.in(root);
        for (TableKind table : List.of(TableKind.MONSTERS, TableKind.ITEMS, TableKind.RIDDLES)) {
            Files.setLastModifiedTime(root.resolve(table.file()), FileTime.fromMillis(1_000_000));
        }
        Files.setLastModifiedTime(zip, FileTime.fromMillis(2_000_000));
    }

    @Test
    void aLaterEditIsReadWithTheRestOfTheSave() throws IOException {
        Pack pack = folder.with("Riddles.txt", "Who barks?\tdog\n").read();
        assertThat(pack.riddles()).flatMap(Riddle::answers).containsExactly("dog");
        assertThat(pack.monsters()).map(Monster::name).containsExactly("Elf");
        assertThat(Inspection.of(PackStore.open(root).draft()).pack()).isEqualTo(pack);
    }

    @Test
    void theNextSaveKeepsWhatALaterEditHid() throws IOException {
        folder.with("Riddles.txt", "Who barks?\tdog\n");
        PackStore.save(PackStore.open(root).draft(), root);
        assertThat(folder.read().riddles()).flatMap(Riddle::answers).containsExactly("dog");
        assertThat(Packs.read(root.resolve("interrupted-save-2000000.zip")).riddles())
                .flatMap(Riddle::answers)
                .containsExactly("cow");
    }

    /** A file that is copied in keeps its old date. */
    @Test
    void aFileThatTheZipHidesIsNotOverwrittenUnasked() {
        assertThat(PackStore.changedSince(root, PackStore.open(root).stamps())).contains("Monsters.txt", "Riddles.txt");
    }
}
