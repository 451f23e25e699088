package parlour.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the window's icon into a folder, as an icon for each system. */
final class Icons {

    private Icons() {}

    static void write(Path folder) throws IOException {
        byte[] png = Files.readAllBytes(Path.of("src/main/resources/parlour/ui/shell/icon.png"));
        Files.write(folder.resolve(Host.LINUX.icon), png);
        Files.write(folder.resolve(Host.WINDOWS.icon), ico(png));
        Files.write(folder.resolve(Host.MAC.icon), icns(png));
    }

    /** A directory of one entry, whose size of 0 means 256, and then the picture. */
    private static byte[] ico(byte[] png) {
        int header = 22;
        return ByteBuffer.allocate(header + png.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(new byte[] {0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0})
                .putInt(png.length)
                .putInt(header)
                .put(png)
                .array();
    }

    /** One chunk of type ic08, which is a PNG of 256 pixels. */
    private static byte[] icns(byte[] png) {
        return ByteBuffer.allocate(16 + png.length)
                .put("icns".getBytes(UTF_8))
                .putInt(16 + png.length)
                .put("ic08".getBytes(UTF_8))
                .putInt(8 + png.length)
                .put(png)
                .array();
    }
}
