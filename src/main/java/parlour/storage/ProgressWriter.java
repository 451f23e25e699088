package parlour.storage;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import parlour.core.Detail;
import parlour.core.Fact;
import parlour.core.Lineup;
import parlour.core.Names;
import parlour.core.Player;
import parlour.core.Round;
import parlour.match.Header;
import parlour.match.Progress;
import parlour.match.Standing;
import parlour.words.Summaries;

/** Turns a match's progress into rows. */
final class ProgressWriter {
    private final Summaries summaries;

    ProgressWriter(Summaries summaries) {
        this.summaries = summaries;
    }

    void write(Sql sql, Progress progress) throws SQLException {
        Standing standing = progress.standing();
        List<Long> known = sql.list(
                "SELECT ref FROM matches WHERE id = ?",
                row -> row.getLong(1),
                progress.header().id());
        long ref = known.isEmpty() ? insertMatch(sql, progress.header()) : known.get(0);
        sql.update(
                """
                UPDATE matches SET played_at = ?, status = ?, steps = ?, rounds = ?, score_1 = ?, score_2 = ?, checksum = ?
                WHERE ref = ?""",
                progress.at().toEpochMilli(),
                standing.status().name(),
                standing.steps(),
                standing.rounds(),
                standing.score().one(),
                standing.score().two(),
                standing.checksum(),
                ref);
        if (!progress.inputs().runs().isEmpty()) {
            sql.update(
                    "INSERT INTO inputs VALUES (?, ?, ?)",
                    ref,
                    standing.steps(),
                    progress.inputs().text());
        }
        for (Round round : progress.rounds()) {
            insertRound(sql, ref, progress, round);
        }
    }

    private static long insertMatch(Sql sql, Header<?, ?, ?> header) throws SQLException {
        Lineup lineup = header.lineup();
        long startedAt = header.startedAt().toEpochMilli();
        for (Player player : List.of(lineup.one(), lineup.two())) {
            if (!player.computer()) {
                sql.update(
                        "INSERT INTO people VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET played_at = max(played_at, excluded.played_at)",
                        Names.key(player.name()),
                        player.name(),
                        startedAt);
            }
        }
        return sql.number(
                """
                INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 'UNFINISHED', 0, 0, 0, 0, 0)
                RETURNING ref""",
                header.id(),
                header.game().id(),
                header.game().rulesVersion(),
                SetupJson.write(header.setup()),
                header.seed(),
                lineup.one().name(),
                lineup.two().name(),
                lineup.one().computer(),
                lineup.two().computer(),
                startedAt);
    }

    private void insertRound(Sql sql, long ref, Progress progress, Round round) throws SQLException {
        String game = progress.header().game().id();
        Lineup lineup = progress.header().lineup();
        List<Object> values = new ArrayList<>(List.of(
                ref,
                round.number(),
                game,
                progress.at().toEpochMilli(),
                lineup.one().name(),
                opponent(progress.header(), round),
                round.outcome().name(),
                round.score().one(),
                round.score().two(),
                summaries.of(game, round, lineup::name).orElseThrow()));
        int columns = values.size() + Schema.FACTS;
        for (Fact fact : round.facts()) {
            values.add(fact instanceof Fact.Word word ? word.value() : ((Fact.Amount) fact).value());
        }
        sql.update(
                "INSERT INTO rounds VALUES (NULL" + ", ?".repeat(columns) + ")",
                Arrays.copyOf(values.toArray(), columns));
    }

    /** Whoever sat second, unless the game says that its rounds each have an opponent of their own. */
    private static String opponent(Header<?, ?, ?> header, Round round) {
        List<Detail> details = header.game().details();
        for (int i = 0; i < details.size(); i++) {
            if (details.get(i).kind() == Detail.Kind.OPPONENT && round.facts().get(i) instanceof Fact.Word name) {
                return name.value();
            }
        }
        return header.lineup().two().name();
    }
}
