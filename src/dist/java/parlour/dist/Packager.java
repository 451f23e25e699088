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
        wrap(
                runtime,
                made,
                Files.readString(Path.of("target/classes/parlour/app/version.txt"))
                        .strip());

        Path app = DIST.resolve(Host.THIS.app);
        Path licences = app.resolve("licences");
        Folders.copy(Path.of("licences"), licences);
        Files.copy(Path.of("LICENSE"), licences.resolve("Parlour.txt"));
        libraries.copyLicences(licences);
        if (Host.THIS == Host.LINUX) {
            finishForLinux(app);
        }
    }

    private static void wrap(Path runtime, Path made, String version) throws IOException {
        List<String> options = new ArrayList<>(List.of(
                "--type",
                "app-image",
                "--name",
                "parlour",
                "--app-version",
                version,
                "--runtime-image",
                runtime.toString(),
                "--module",
                "parlour/parlour.Main",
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

    private static void finishForLinux(Path app) throws Exception {
        Path launcher = app.resolve("bin/parlour");
        Files.copy(SOURCES.resolve("parlour.sh"), launcher, StandardCopyOption.REPLACE_EXISTING);
        Files.setPosixFilePermissions(launcher, PosixFilePermissions.fromString("rwxr-xr-x"));
        Folders.delete(app.resolve("lib/app"));
        Files.deleteIfExists(app.resolve("lib/libapplauncher.so"));

        // The runtime is this system's build of Java, and so needs at least this system's C library.
        String libc = Tools.run(List.of("getconf", "GNU_LIBC_VERSION")).strip().replace("glibc ", "");
        String control = Files.readString(SOURCES.resolve("deb/control"))
                .replace("[[deb.libc]]", libc)
                .replace("[[deb.architecture]]", System.getProperty("os.arch").replace("aarch64", "arm64"));
        Files.writeString(Folders.fresh(WORK.resolve("deb")).resolve("control"), control);
    }
}
