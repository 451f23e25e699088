package parlour.dist;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.Stylesheet;

/**
 * Takes out of a copy of AtlantaFX's jar the rules for controls that Parlour never shows. JavaFX 21 tries every rule on
 * each new kind of node, which makes those rules a twentieth of the start.
 */
public final class LeanTheme {
    /** Style classes of controls that no other control has inside it. */
    private static final List<String> CANDIDATES =
            List.of(("accordion alert bb-code breadcrumbs calendar caption-menu-item card chart check-box"
                            + " choice-box color-palette color-picker custom-color-dialog custom-text-field dialog-pane html-editor hyperlink"
                            + " ikonli-font-icon input-group menu-bar message modal-box notification pagination radio-button"
                            + " ring-progress-indicator split-menu-button split-pane tab-pane tile-base titled-pane tool-bar tree-cell"
                            + " tree-table-view tree-view")
                    .split(" "));

    private static final Pattern RULE = Pattern.compile("([^{}]+)(\\{[^{}]*})");

    private LeanTheme() {}

    /** The one argument is the copy. */
    public static void main(String[] arguments) throws IOException {
        String own = ownSources();
        Pattern unused = Pattern.compile(CANDIDATES.stream()
                .filter(styleClass -> !mentioned(styleClass, own))
                .collect(Collectors.joining("|", "\\.(", ")(?![\\w-])")));
        Path jar = Path.of(arguments[0]);
        try (FileSystem inside = FileSystems.newFileSystem(jar)) {
            for (String theme : List.of("primer-dark", "primer-light")) {
                Path sheet = inside.getPath("atlantafx/base/theme", theme + ".css");
                Path text =
                        Files.writeString(jar.resolveSibling(theme + ".css"), without(unused, Files.readString(sheet)));
                Path binary = jar.resolveSibling(theme + ".bss");
                Stylesheet.convertToBinary(text.toFile(), binary.toFile());
                Files.copy(binary, sheet.resolveSibling(theme + ".bss"), StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    static String without(Pattern unused, String sheet) {
        return RULE.matcher(sheet.replaceAll("(?s)/\\*.*?\\*/", "")).replaceAll(rule -> {
            String kept = Stream.of(rule.group(1).split(","))
                    .filter(unused.asPredicate().negate())
                    .collect(Collectors.joining(","));
            return kept.isBlank() ? "" : Matcher.quoteReplacement(kept + rule.group(2));
        });
    }

    /** As an imported control, or as a style class in Java or FXML. */
    static boolean mentioned(String styleClass, String sources) {
        String control = "import [\\w.]*(control|chart|atlantafx)[\\w.]*\\.\\w*" + styleClass.replace("-", "") + "[;?]";
        String named = "(styleClass=\"[^\"]*|StyleClass\\(\\)[^;]*\")(?<![\\w-])" + styleClass + "(?![\\w-])";
        return Pattern.compile(control + "|" + named, Pattern.CASE_INSENSITIVE)
                .matcher(sources)
                .find();
    }

    private static String ownSources() throws IOException {
        StringBuilder all = new StringBuilder();
        try (Stream<Path> files = Files.walk(Path.of("src/main"))) {
            for (Path file : files.filter(path -> path.toString().matches(".*\\.(java|fxml)"))
                    .toList()) {
                all.append(Files.readString(file));
            }
        }
        return all.toString();
    }
}
