package parlour.storage.tables;

import java.sql.SQLException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.core.Names;
import parlour.core.Person;
import parlour.core.PersonColour;

/** The players who are people, and their colours. */
public final class PersonRows {
    private PersonRows() {}

    /** The most recent first. */
    public static List<Person> all(Sql sql) throws SQLException {
        return sql.list(
                "SELECT id, name, colour FROM players WHERE name_key NOTNULL ORDER BY played_at DESC, name_key",
                row -> new Person(row.getString(1), row.getString(2), colour(row.getString(3))));
    }

    public static int recolour(Sql sql, String name, PersonColour colour) throws SQLException {
        return sql.update("UPDATE players SET colour = ? WHERE name_key = ?", colour.name(), Names.key(name));
    }

    static PersonColour leastUsedColour(Sql sql) throws SQLException {
        List<PersonColour> used = all(sql).stream().map(Person::colour).toList();
        return Collections.min(
                List.of(PersonColour.values()), Comparator.comparingInt(colour -> Collections.frequency(used, colour)));
    }

    /** A damaged colour is not worth refusing a history for. */
    private static PersonColour colour(@Nullable String stored) {
        return Stream.of(PersonColour.values())
                .filter(colour -> colour.name().equals(stored))
                .findFirst()
                .orElse(PersonColour.TEAL);
    }
}
