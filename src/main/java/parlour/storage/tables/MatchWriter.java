package parlour.storage.tables;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.core.Detail;
import parlour.core.Ownership;
import parlour.core.Round;
import parlour.core.RulesKey;
import parlour.match.Header;
import parlour.match.Progress;
import parlour.match.Standing;
import parlour.match.TimedRound;
import parlour.storage.json.Json;

/** Turns a match's progress into rows. */
public final class MatchWriter {

    private static final String INSERT_ROUND =
            "INSERT INTO rounds (match, game, mode, rules, player_1, player_2, name_1, name_2, played_at, "
                    + MatchRows.ROUND
                    + ") VALUES (" + Sql.marks(13 + Detail.MOST) + ")";

    /** What each round repeats of its match. */
    private record MatchRow(long ref, long player1, long player2, String name1, String name2) {}

    private MatchWriter() {}

    /** Says whether the match was there, just as far as this progress begins. If not, nothing is written. */
    public static boolean append(Sql sql, Progress progress) throws SQLException {
        Standing standing = progress.standing();
        String id = progress.header().id();
        int found = sql.update(
                """
                UPDATE matches SET played_at = ?, status = ?, forfeit = ?, steps = ?, rounds = ?, score_1 = ?, score_2 = ?, checksum = ?
                WHERE id = ? AND +status = 'UNFINISHED' AND steps = ?""",
                progress.at().toEpochMilli(),
                standing.status().name(),
                standing.forfeit(),
                standing.steps(),
                standing.rounds(),
                standing.score().one(),
                standing.score().two(),
                standing.checksum(),
                id,
                standing.steps() - progress.inputs().steps());
        if (found == 0) {
            return false;
        }
        if (progress.inputs().steps() > 0) {
            sql.update(
                    "INSERT INTO inputs SELECT ref, steps, ? FROM matches WHERE id = ?",
                    progress.inputs().text(),
                    id);
        }
        if (!progress.rounds().isEmpty()) {
            insertRounds(sql, progress);
        }
        return true;
    }

    /** Stores a match from its start, in the place of any with its id. */
    public static boolean replace(Sql sql, Progress whole) throws SQLException {
        Header<?, ?, ?> header = whole.header();
        sql.update("DELETE FROM matches WHERE id = ?", header.id());
        RulesKey rules = header.rules().key();
        StoredSetup setup = StoredSetup.store(sql, Json.write(header.setup()));
        Optional<Ownership> owner = header.plan().ownership();
        Seating seating =
                PlayerRows.seat(sql, header.lineup(), header.startedAt().toEpochMilli());
        sql.update(
                "INSERT INTO matches VALUES (NULL, " + Sql.marks(18) + ", 0, 'UNFINISHED', 0, 0, 0, 0, 0, 0)",
                header.id(),
                rules.game(),
                rules.mode(),
                rules.version(),
                setup.json(),
                setup.pack(),
                header.seed(),
                header.plan().seedText(),
                seating.one().ref(),
                seating.two().ref(),
                seating.one().name(),
                seating.two().name(),
                seating.one().parameters(),
                seating.two().parameters(),
                owner.map(Ownership::kind).orElse(null),
                owner.map(Ownership::id).orElse(null),
                owner.map(Ownership::part).orElse(null),
                header.startedAt().toEpochMilli());
        return append(sql, whole);
    }

    private static void insertRounds(Sql sql, Progress progress) throws SQLException {
        RulesKey rules = progress.header().rules().key();
        List<Detail> details = progress.header().rules().details();
        MatchRow match = sql.list(
                        "SELECT ref, player_1, player_2, name_1, name_2 FROM matches WHERE id = ?",
                        row -> new MatchRow(
                                row.getLong(1), row.getLong(2), row.getLong(3), row.getString(4), row.getString(5)),
                        progress.header().id())
                .get(0);
        for (TimedRound played : progress.rounds()) {
            Round round = played.round();
            List<@Nullable Object> values = new ArrayList<>(List.of(
                    match.ref(),
                    rules.game(),
                    rules.mode(),
                    rules.version(),
                    match.player1(),
                    match.player2(),
                    match.name1(),
                    Objects.requireNonNullElse(opponent(details, round), match.name2()),
                    played.at().toEpochMilli(),
                    round.number(),
                    round.outcome().name(),
                    round.score().one(),
                    round.score().two()));
            round.facts().forEach(fact -> values.add(fact.plain()));
            values.addAll(Collections.nCopies(Detail.MOST - round.facts().size(), null));
            sql.update(INSERT_ROUND, values.toArray());
        }
    }

    /** Null unless the rules give each round an opponent of its own. */
    private static @Nullable Object opponent(List<Detail> details, Round round) {
        for (int i = 0; i < details.size(); i++) {
            if (details.get(i).kind() == Detail.Kind.OPPONENT) {
                return round.facts().get(i).plain();
            }
        }
        return null;
    }
}
