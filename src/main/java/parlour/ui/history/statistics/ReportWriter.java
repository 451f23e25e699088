package parlour.ui.history.statistics;

import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import parlour.history.PlayedMatch;
import parlour.history.PlayerResults;
import parlour.history.RecordHolder;
import parlour.history.RecordKind;
import parlour.history.RecordNames;
import parlour.history.Result;
import parlour.history.Statistics;
import parlour.history.Timeline;
import parlour.ui.history.wording.DayPattern;
import parlour.ui.history.wording.HistoryWords;
import parlour.words.Words;

/** Says which records there are, and puts statistics into words. */
final class ReportWriter {
    private final HistoryWords names;
    private final Words words;
    private final Map<RecordKind, String> recordNames = new LinkedHashMap<>();

    ReportWriter(HistoryWords names) {
        this.names = names;
        words = names.shared();
        names.catalogue()
                .rules()
                .forEach(rules -> recordNames.putAll(RecordNames.of(rules, names.wordsOf(rules.key()))));
    }

    List<RecordKind> kinds() {
        return List.copyOf(recordNames.keySet());
    }

    Report of(Statistics statistics) {
        Timeline timeline = statistics.timeline();
        DateTimeFormatter label = switch (timeline.step()) {
            case MONTHS, YEARS -> DateTimeFormatter.ofPattern(words.name("history.step.pattern", timeline.step()));
            default -> DayPattern.of(Locale.getDefault(Locale.Category.FORMAT));
        };
        return new Report(
                statistics.own().isPresent(),
                statistics.own().map(own -> tiles(statistics, own)).orElseGet(() -> tiles(statistics)),
                statistics.table(),
                statistics.records().stream().map(this::line).toList(),
                words.name("history.step", timeline.step()),
                timeline.periods().stream()
                        .map(period -> label.format(period.start()))
                        .toList(),
                statistics.own().isPresent() ? results(timeline) : games(timeline));
    }

    private List<Report.Tile> tiles(Statistics statistics) {
        return List.of(
                played(statistics),
                tile(statistics.rounds(), "history.rounds", words.say("history.tile.inMatches", statistics.matches())),
                leaders(statistics.table(), PlayerResults::won, "history.tile.mostWins"),
                leaders(statistics.table(), PlayerResults::bestStreak, "history.tile.bestStreak"));
    }

    /** Among people. A lead that is shared says so. */
    private Report.Tile leaders(List<PlayerResults> everyone, ToIntFunction<PlayerResults> figure, String key) {
        List<PlayerResults> table = everyone.stream()
                .filter(results -> !results.player().computer())
                .toList();
        int best = table.stream().mapToInt(figure).max().orElse(0);
        List<String> level = table.stream()
                .filter(results -> best > 0 && figure.applyAsInt(results) == best)
                .map(PlayerResults::name)
                .toList();
        return tile(
                best,
                key,
                level.isEmpty()
                        ? ""
                        : words.say(
                                "history.tile.leaders", level.get(0), level.get(level.size() - 1), level.size() - 1));
    }

    private List<Report.Tile> tiles(Statistics statistics, PlayerResults own) {
        return List.of(
                played(statistics),
                tile(
                        own.won(),
                        "history.tile.won",
                        words.say("history.tile.share", own.share(), own.lost(), own.drawn())),
                tile(Math.abs(own.streak()), "history.tile.streak", words.say("history.tile.run", own.streak())),
                tile(own.bestStreak(), "history.tile.bestStreak", words.say("history.tile.run", own.bestStreak())));
    }

    private Report.Tile played(Statistics statistics) {
        return tile(
                statistics.finished(),
                "history.tile.played",
                words.say("history.tile.unfinished", statistics.matches() - statistics.finished()));
    }

    private Report.Tile tile(long figure, String key, String note) {
        return new Report.Tile(words.number(figure), words.say(key), note);
    }

    private Report.Line line(RecordHolder best) {
        PlayedMatch match = best.match();
        return new Report.Line(
                Objects.requireNonNull(recordNames.get(best.kind())),
                words.number(best.value()),
                words.say("history.outcome", names.title(match.rules()), names.players(match)),
                best);
    }

    private List<Report.Series> results(Timeline timeline) {
        return Stream.of(Result.WON, Result.DRAWN, Result.LOST)
                .map(result -> new Report.Series(
                        words.name("history.results", result),
                        result.name().toLowerCase(Locale.ROOT),
                        counts(timeline, result.name())))
                .toList();
    }

    private List<Report.Series> games(Timeline timeline) {
        return names.games().stream()
                .map(game -> new Report.Series(names.title(game), game, counts(timeline, game)))
                .filter(series -> series.counts().stream().anyMatch(count -> count > 0))
                .toList();
    }

    private static List<Integer> counts(Timeline timeline, String series) {
        return timeline.periods().stream().map(period -> period.count(series)).toList();
    }
}
