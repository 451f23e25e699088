package parlour.games.texty.pack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.Sprite;

class SpriteFormatTest {
    @Test
    void twoRowsOfPixelsMakeARowOfCells() {
        assertThat(frames("A note.\n[frame]\n.C.cc\n..ece\n"))
                .containsExactly(new Sprite.Frame(List.of(" ▀▄█▀"), List.of("7cecc"), List.of("...ce")));
    }

    @Test
    void glyphsLieOverThePixels() {
        assertThat(frames("[frame]\n44\n44\n\n[Glyphs]\n °═\n[INK]\n e\n"))
                .containsExactly(new Sprite.Frame(List.of("█°═"), List.of("4e7"), List.of("44.")));
    }

    @Test
    void framesAreFilledOutToOneSize() {
        assertThat(frames("[frame 1]\nff\n\n[frame 2]\nf\nf\nf\n\n\n"))
                .map(Sprite.Frame::glyphs)
                .containsExactly(List.of("▀▀", "  "), List.of("█ ", "▀ "));
    }

    @Test
    void aPacksOwnSpritesComeFirstButNumbersStayBuiltIn(@TempDir Path root) throws IOException {
        Pack pack = PackFolder.in(root)
                .with("Monsters.txt", "Imp\t3\t2\tRat.txt\nElf\t3\t2\t1\nOrc\t3\t2\tBAT")
                .with("sprites/RAT.txt", "[frame]\r\nf\r\n")
                .with("sprites/lock.txt", "[frame]\ne")
                .read();
        assertThat(pack.monsters())
                .map(monster -> pack.sprites().get(monster.sprite()))
                .containsExactly(
                        new Sprite(frames("[frame]\nf")),
                        Packs.builtIn().sprites().get("rat"),
                        Packs.builtIn().sprites().get("bat"));
        assertThat(pack.sprites()).containsEntry(Sprite.LOCK, new Sprite(frames("[frame]\ne")));
    }

    private static List<Sprite.Frame> frames(String text) {
        return SpriteReader.read(new TextFile("sprite.txt", text, StandardCharsets.UTF_8, false), new Faults())
                .orElseThrow()
                .frames();
    }
}
