package parlour.games.texty.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.core.Rng;
import parlour.games.texty.engine.Sprite;

/** Valid packs full of awkward text, each decided by a seed. */
public final class AnyDraft {
    private static final List<String> PIECES = List.of(
            "\t",
            "\"",
            "\"\"",
            "\n",
            "\n\n",
            ",",
            ";",
            " ",
            "  ",
            "'",
            "=",
            "+",
            "-",
            "@",
            "＝",
            "=SUM(A1:A9)",
            "'=",
            "_12_",
            "-n",
            "#",
            "\\",
            "\u00A0",
            "\u200B",
            "e\u0301",
            "é",
            "猫",
            "Кот",
            "قطة",
            "बिल्ली",
            "🐉",
            "007",
            "1/2",
            "TRUE",
            "sep=;",
            "Name",
            "word");
    private static final String GLYPHS = " ░▓─╬é[]\\\"#o";

    private final Rng rng;

    public AnyDraft(long seed) {
        rng = new Rng(seed);
    }

    public Draft draft() {
        Draft draft = Draft.empty();
        for (int i = rng.below(3); i > 0; i--) {
            draft = draft.withSprite("own-" + i, artwork());
        }
        List<String> sprites = Stream.concat(draft.sprites().keySet().stream(), Stream.of("", "7", "dragon"))
                .toList();
        for (TableKind tableKind : TableKind.values()) {
            draft = draft.with(sheet(tableKind, sprites));
        }
        return draft;
    }

    public String text() {
        return IntStream.range(0, rng.below(4)).mapToObj(i -> any(PIECES)).collect(Collectors.joining());
    }

    private Sheet sheet(TableKind tableKind, List<String> sprites) {
        List<String> header = new ArrayList<>(Sheet.empty(tableKind).header());
        for (int i = rng.below(3); i > 0; i--) {
            header.add(rng.below(header.size() + 1), any(List.of("Notes", "=Price", "Цена, \"old\"")));
        }
        Sheet sheet = new Sheet(
                tableKind, rng.below(3) == 0 ? List.of("Made by Ann, for Ben") : List.of(), header, List.of());
        for (int row = rng.below(4); row >= 0; row--) {
            List<String> cells = new ArrayList<>();
            for (int place = 0; place < header.size(); place++) {
                cells.add(cell(sheet.columnAt(place), row, sprites));
            }
            sheet = sheet.withRow(0, cells);
        }
        return sheet;
    }

    private String cell(Optional<Column> column, int row, List<String> sprites) {
        return column.map(known -> switch (known) {
                    case TRAIT -> rng.pick(List.of("", "quick"));
                    case MARKING -> rng.pick(List.of("", "exact"));
                    case NAME, ANSWER -> any(PIECES) + "x" + row + "x" + any(PIECES);
                    case HP, ATTACK, VALUE -> Integer.toString(1 + rng.below(3));
                    case KIND -> row == 0 ? "weapon" : any(List.of("a", "potion", "k"));
                    case SPRITE -> any(sprites);
                    case QUESTION, DESCRIPTION -> text() + "so" + text();
                    case HINT -> text();
                })
                .orElseGet(this::text);
    }

    private Artwork artwork() {
        int width = 1 + rng.below(Sprite.WIDEST);
        int height = 1 + rng.below(Sprite.TALLEST);
        int glyphsOneIn = 1 + rng.below(40);
        return Artwork.blank(1, 1)
                .withFrames(IntStream.rangeClosed(0, rng.below(3))
                        .mapToObj(frame -> Cel.of(
                                width,
                                height,
                                (x, y) -> new Cel.Cell(
                                        colour(),
                                        colour(),
                                        rng.below(glyphsOneIn) == 0 ? GLYPHS.charAt(rng.below(GLYPHS.length())) : ' ',
                                        colour())))
                        .toList());
    }

    private char colour() {
        return "....0123456789abcdef".charAt(rng.below(20));
    }

    private <T> T any(List<T> choices) {
        return choices.get(rng.below(choices.size()));
    }
}
