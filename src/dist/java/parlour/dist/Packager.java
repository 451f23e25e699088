package parlour.dist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import parlour.storage.Folders;

/** The work of {@code mvn -Pdist package}: a self-contained app in {@code target/dist}. See docs/packaging.md. */
public final class Packager {
    private static final Path SOURCES = Path.of("src/dist");
    private static final Path WORK = Path.of("target/dist-work");
    private static final Path DIST = Path.of("target/dist");

    private Packager() {}

    public static void main(String[] arguments) throws Exception {
        Folders.delete(DIST);
        Path made = Folders.fresh(WORK.resolve("made"));
        Libraries libraries = Libraries.listedIn(WORK.resolve("libraries.txt"));
        Path runtime = made.resolve("runtime");
        Linker.link(Path.of("target/classes"), libraries, runtime);
        SharedClasses.archive(runtime, made);
        Icons.write(made);
        // As jpackage's input, because on macOS it signs the app, and any later change breaks the signature.
        Path licences = Files.createDirectory(made.resolve("input")).resolve("licences");
        Folders.copy(Path.of("licences"), licences);
        Files.copy(Path.of("LICENSE"), licences.resolve("Parlour.txt"));
        libraries.copyLicences(licences);
        wrap(runtime, made);

        Path app = DIST.resolve(Host.THIS.app);
        if (Host.THIS != Host.MAC) {
            Files.move(app.resolve(Host.THIS.input).resolve("licences"), app.resolve("licences"));
        }
        if (Host.THIS == Host.LINUX) {
            finishForLinux(app);
        } else if (Host.THIS == Host.WINDOWS) {
            finishForWindows(app);
        }
    }

    static Path windowsZip() throws IOException {
        return DIST.resolve("parlour-" + version() + "-windows.zip");
    }

    private static String version() throws IOException {
        return Files.readString(Path.of("target/classes/parlour/app/version.txt"))
                .strip();
    }

    private static void wrap(Path runtime, Path made) throws IOException {
        List<String> options = new ArrayList<>(List.of(
                "--type",
                "app-image",
                "--name",
                "parlour",
                "--app-version",
                version(),
                "--runtime-image",
                runtime.toString(),
                "--module",
                "parlour/parlour.Main",
                "--input",
                made.resolve("input").toString(),
                "--icon",
                made.resolve(Host.THIS.icon).toString(),
                "--dest",
                DIST.toString()));
        if (Host.THIS == Host.WINDOWS) {
            // A Windows program has either a console or none, so the commands need a launcher of their own.
            Path console = Files.writeString(made.resolve("console.properties"), "win-console=true\n");
            options.addAll(List.of("--add-launcher", "parlour-cli=" + console));
        }
        Tools.jdk("jpackage", options);
    }

    private static void finishForWindows(Path app) throws IOException {
        LauncherManifest.askForUtf8(app.resolve("parlour.exe"));
        LauncherManifest.askForUtf8(app.resolve("parlour-cli.exe"));
        Tools.jdk(
                "jar",
                List.of(
                        "--create",
                        "--no-manifest",
                        "--file",
                        windowsZip().toString(),
                        "-C",
                        DIST.toString(),
                        Host.THIS.app));
    }

    private static void finishForLinux(Path app) throws Exception {
        Path launcher = app.resolve("bin/parlour");
        Files.copy(SOURCES.resolve("parlour.sh"), launcher, StandardCopyOption.REPLACE_EXISTING);
        Files.setPosixFilePermissions(launcher, PosixFilePermissions.fromString("rwxr-xr-x"));
        Folders.delete(app.resolve(Host.THIS.input));
        Files.deleteIfExists(app.resolve("lib/libapplauncher.so"));

        // The runtime is this system's build of Java, and so needs at least this system's C library.
        String libc = Tools.run(List.of("getconf", "GNU_LIBC_VERSION")).strip().replace("glibc ", "");
        String control = Files.readString(SOURCES.resolve("deb/control"))
                .replace("[[deb.libc]]", libc)
                .replace("[[deb.architecture]]", System.getProperty("os.arch").replace("aarch64", "arm64"));
        Files.writeString(Folders.fresh(WORK.resolve("deb")).resolve("control"), control);
    }
}
