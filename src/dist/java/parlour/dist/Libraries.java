package parlour.dist;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.sqlite.util.OSInfo;

/** The jars that Parlour runs on. */
record Libraries(List<Path> jars) {
    private static final String ICU = "icu4j";
    private static final Pattern CHARSET_DETECTOR = Pattern.compile("com/ibm/icu/text/Charset[^/]+");
    private static final Pattern NATIVE = Pattern.compile(".+\\.(so|dll|dylib)");
    private static final Pattern LICENCE = Pattern.compile("(?i).*(licen[cs]e|notice)[^/]*(?<!\\.class)");

    static Libraries listedIn(Path classPath) throws IOException {
        return new Libraries(Stream.of(Files.readString(classPath).strip().split(File.pathSeparator))
                .map(Path::of)
                .toList());
    }

    /** Those that jlink can take as they are. */
    List<Path> modules() {
        return jars.stream().filter(jar -> !artifact(jar).equals(ICU)).toList();
    }

    /** ICU has no module descriptor, which jlink needs, and of its 15 MB Parlour uses the charset detector alone. */
    Path icuAsModule(Path folder) throws IOException {
        extractFrom(ICU, CHARSET_DETECTOR, folder.resolve("com/ibm/icu/text"));
        Path descriptor = Files.writeString(
                folder.resolveSibling("module-info.java"), "module com.ibm.icu { exports com.ibm.icu.text; }");
        Tools.jdk(
                "javac",
                List.of("--patch-module", "com.ibm.icu=" + folder, "-d", folder.toString(), descriptor.toString()));
        return folder;
    }

    /** From here JavaFX loads them at once; from a jar it would unpack and checksum them at each start. */
    void copyJavaFxNatives(Path folder) throws IOException {
        extractFrom("javafx", NATIVE, folder);
    }

    /** {@code Gamepads} looks for them beside Java's own, and LWJGL need not unpack them into the temporary folder. */
    void copySdlNatives(Path folder) throws IOException {
        extractFrom("lwjgl", NATIVE, folder);
    }

    /** Fails for a library that the folder's README does not account for. */
    void copyLicences(Path folder) throws IOException {
        String listed = Files.readString(folder.resolve("README.md"));
        for (Path jar : jars) {
            if (!listed.contains("`" + artifact(jar) + "`")) {
                throw new IllegalStateException("licences/README.md does not list " + artifact(jar));
            }
            extract(jar, LICENCE, folder.resolve(artifact(jar)));
        }
        Path resources = Path.of("src/main/resources/parlour");
        Files.copy(resources.resolve("ui/shell/fonts/OFL.txt"), folder.resolve("Lato.txt"));
        Files.copy(resources.resolve("games/texty/ui/fonts/LICENSE.txt"), folder.resolve("DejaVu.txt"));
    }

    /** The driver finds it beside Java's own, and need not unpack it into the temporary folder at each start. */
    void copySqliteNative(Path folder) throws IOException {
        Pattern ofThisSystem =
                Pattern.compile("org/sqlite/native/" + OSInfo.getNativeLibFolderPathForCurrentOS() + "/.+");
        extractFrom("sqlite", ofThisSystem, folder);
    }

    private void extractFrom(String artifactPrefix, Pattern names, Path folder) throws IOException {
        for (Path jar : jars) {
            if (artifact(jar).startsWith(artifactPrefix)) {
                extract(jar, names, folder);
            }
        }
    }

    private static String artifact(Path jar) {
        return jar.getFileName().toString().replaceFirst("-\\d.*", "");
    }

    private static void extract(Path jar, Pattern names, Path folder) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (names.matcher(entry.getName()).matches()) {
                    Path name = Path.of(entry.getName()).getFileName();
                    Files.copy(
                            zip.getInputStream(entry),
                            Files.createDirectories(folder).resolve(name),
                            StandardCopyOption.REPLACE_EXISTING);
                }
            }
        }
    }
}
