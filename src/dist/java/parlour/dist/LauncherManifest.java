package parlour.dist;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.jna.Pointer;
import com.sun.jna.WString;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.app.WindowsApi;

/**
 * Java's launcher takes its own path and its arguments in the process's code page, which loses every letter outside it.
 * A program's manifest can ask Windows to make that code page UTF-8, but jpackage has no option for it.
 */
final class LauncherManifest {
    private static final Pattern MANIFEST =
            Pattern.compile("(?s)(<assembly .*?)(</asmv3:windowsSettings>.*?</assembly>)");
    private static final String UTF_8_SETTING =
            "<activeCodePage xmlns=\"http://schemas.microsoft.com/SMI/2019/WindowsSettings\">UTF-8</activeCodePage>";

    // The type, name and language under which the JDK's launchers have their manifest.
    private static final Pointer TYPE = Pointer.createConstant(24);
    private static final Pointer NAME = Pointer.createConstant(1);
    private static final short LANGUAGE = 1_033;

    private LauncherManifest() {}

    static void askForUtf8(Path launcher) throws IOException {
        Matcher old = MANIFEST.matcher(Files.readString(launcher, ISO_8859_1));
        if (!old.find()) {
            throw new IllegalStateException(launcher + " has no manifest with Windows settings");
        }
        if (old.group().contains("activeCodePage")) {
            return;
        }
        byte[] manifest = (old.group(1) + UTF_8_SETTING + old.group(2)).getBytes(ISO_8859_1);
        // jpackage leaves it read-only.
        launcher.toFile().setWritable(true);
        Pointer update = WindowsApi.handle(
                "BeginUpdateResourceW", new WString(launcher.toAbsolutePath().toString()), false);
        WindowsApi.call("UpdateResourceW", update, TYPE, NAME, LANGUAGE, manifest, manifest.length);
        WindowsApi.call("EndUpdateResourceW", update, false);
    }
}
