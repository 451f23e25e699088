package parlour.games.texty.pack;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Riddles that have their question on one line and their answer on the next. */
final class AlternateLines {
    private static final Pattern LABEL = Pattern.compile("^\\p{L}{1,12} ?\\d*: *");

    private AlternateLines() {}

    /** Whether every other line ends in a question mark, as no row of a table would. */
    static boolean askInTurn(String text) {
        List<String> lines =
                text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
        return IntStream.range(0, lines.size()).allMatch(at -> Text.asks(lines.get(at)) == (at % 2 == 0));
    }

    /** The first of the lines at which they stop being a question and then its answer. */
    static Optional<Row> firstUnpaired(List<Row> lines) {
        for (int at = 0; at < lines.size(); at += 2) {
            if (at + 1 == lines.size()
                    || !isPair(lines.get(at).cell(0), lines.get(at + 1).cell(0))) {
                return Optional.of(lines.get(at));
            }
        }
        return Optional.empty();
    }

    static List<Row> paired(List<Row> lines) {
        boolean labelled = IntStream.range(0, lines.size() / 2)
                .allMatch(pair -> LABEL.matcher(lines.get(2 * pair + 1).cell(0)).find());
        return IntStream.range(0, lines.size() / 2)
                .mapToObj(pair -> {
                    List<String> cells = lines.subList(2 * pair, 2 * pair + 2).stream()
                            .map(line -> line.cell(0))
                            .map(text -> labelled ? LABEL.matcher(text).replaceFirst("") : text)
                            .toList();
                    return new Row(lines.get(2 * pair).line(), cells, cells, false);
                })
                .toList();
    }

    private static boolean isPair(String question, String answer) {
        return !answer.contains("?")
                && !Text.asks(answer)
                && (Text.asks(question)
                        || 2 * answer.length() < question.length()
                        || (Text.endsSentence(question) && !Text.endsSentence(answer))
                        || (LABEL.matcher(question).find()
                                && LABEL.matcher(answer).find())
                        || new Headings(TableKind.RIDDLES, List.of(question, answer)).isHeader());
    }
}
