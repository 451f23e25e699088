package parlour.ui.history.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlour.core.Detail;
import parlour.core.RulesKey;
import parlour.history.MatchKey;
import parlour.history.PlayedMatch;
import parlour.history.PlayedRound;
import parlour.history.RoundKey;
import parlour.history.SortKey;
import parlour.ui.history.table.Column;
import parlour.ui.history.table.Column.Entry;
import parlour.ui.history.table.Column.Look;
import parlour.words.Words;

/** The columns of both tables, and which of them give way first in a narrow window. */
public final class Columns {
    private final HistoryWords words;
    private final Words shared;

    public Columns(HistoryWords words) {
        this.words = words;
        shared = words.shared();
    }

    /** With one game chosen, no row needs to name it. */
    public List<Column<PlayedMatch, MatchKey>> matches(boolean oneGame) {
        return everyMatchColumn().stream()
                .filter(column -> !oneGame || column.key() != MatchKey.GAME)
                .toList();
    }

    private List<Column<PlayedMatch, MatchKey>> everyMatchColumn() {
        return List.of(
                match(
                        MatchKey.PLAYERS,
                        Look.STRONG,
                        6,
                        match -> Entry.of(words.versus(match.player1(), match.player2()))),
                match(MatchKey.GAME, Look.PLAIN, 3, match -> game(match.rules())),
                match(
                        MatchKey.RESULT,
                        Look.PLAIN,
                        4,
                        match -> new Entry(words.result(match), match.winner().orElse(null), null)),
                match(MatchKey.WHEN, Look.MUTED, 2, match -> Entry.of(words.when(match.startedAt()))),
                match(MatchKey.ROUNDS, Look.FIGURES, 1, match -> Entry.of(shared.number(match.rounds())))
                        .captioned(match -> shared.say("history.count.rounds", match.rounds())),
                match(MatchKey.SCORE, Look.FIGURES, 5, match -> Entry.of(words.score(match.rules(), match.score()))));
    }

    /** With one game, its own columns come in and the sentence that repeats them is the first to go. */
    public List<Column<PlayedRound, RoundKey>> rounds(@Nullable String game, boolean oneMatch) {
        List<Detail> details = words.details(game);
        List<Column<PlayedRound, RoundKey>> columns = new ArrayList<>();
        Column<PlayedRound, RoundKey> when =
                round(SortKey.WHEN, Look.MUTED, 1, played -> Entry.of(words.when(played.playedAt())));
        columns.add(when);
        if (!oneMatch && game == null) {
            columns.add(round(SortKey.GAME, Look.PLAIN, 2, played -> game(played.rules())));
        }
        if (!oneMatch) {
            columns.add(round(
                    SortKey.PLAYERS,
                    Look.PLAIN,
                    3,
                    played -> Entry.of(words.versus(played.player1(), played.player2()))));
        }
        columns.add(round(
                        SortKey.ROUND,
                        Look.FIGURES,
                        5,
                        played -> Entry.of(shared.number(played.round().number())))
                .captioned(played ->
                        shared.say("history.roundNumber", played.round().number())));
        Column<PlayedRound, RoundKey> summary =
                round(SortKey.SUMMARY, Look.PLAIN, details.isEmpty() ? 9 : 0, played -> Entry.of(played.summary()));
        columns.add(details.isEmpty() ? summary : summary.captioned(played -> ""));
        for (int i = 0; game != null && i < details.size(); i++) {
            columns.add(detail(game, new RoundKey.OfDetail(details.get(i))));
        }
        columns.add(round(SortKey.WINNER, Look.STRONG, 4, this::winner)
                .captioned(played -> played.winner()
                        .map(name -> shared.say("history.won", name))
                        .orElseGet(this::draw)));
        columns.add(round(
                SortKey.SCORE,
                Look.FIGURES,
                7,
                played -> Entry.of(words.score(played.rules(), played.round().score()))));
        return columns;
    }

    private Column<PlayedRound, RoundKey> detail(String game, RoundKey.OfDetail key) {
        Detail detail = key.detail();
        String heading = words.ofGame(game, "detail." + detail.name()).orElse(detail.name());
        Function<PlayedRound, String> text = played -> game.equals(played.game()) ? words.fact(played, detail) : "";
        boolean seat = detail.kind() == Detail.Kind.SEAT;
        return new Column<>(
                key,
                heading,
                detail.kind() == Detail.Kind.AMOUNT ? Look.FIGURES : Look.PLAIN,
                seat ? 6 : 8,
                played -> Entry.of(text.apply(played)),
                played -> shared.say("history.detail", heading, text.apply(played)));
    }

    private Entry winner(PlayedRound played) {
        return new Entry(
                played.winner().orElseGet(this::draw),
                played.round().outcome().winner().orElse(null),
                null);
    }

    private String draw() {
        return shared.say("history.status.DRAWN");
    }

    private Entry game(RulesKey rules) {
        return new Entry(words.title(rules), null, rules.game());
    }

    private Column<PlayedMatch, MatchKey> match(MatchKey key, Look look, int keep, Function<PlayedMatch, Entry> entry) {
        return Column.of(key, shared.name("history.column", key), look, keep, entry);
    }

    private Column<PlayedRound, RoundKey> round(SortKey key, Look look, int keep, Function<PlayedRound, Entry> entry) {
        return Column.of(key, shared.name("history.column", key), look, keep, entry);
    }
}
