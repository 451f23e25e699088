package parlour.storage;

import java.util.stream.Stream;
import parlour.storage.database.Database;
import parlour.storage.folder.DataFolder;
import parlour.storage.schema.Migration;
import parlour.storage.schema.Schema;

/** Opens the data folder as a later Parlour would, whose one new migration is the argument. */
public final class NextVersion {
    private NextVersion() {}

    public static void main(String[] arguments) {
        try (Database next = new Database(DataFolder.locate(null), schema(arguments[0]))) {
            next.read(sql -> 0);
        }
    }

    static Schema schema(String migration) {
        Migration next = (sql, progress) -> sql.script(migration);
        return new Schema(Stream.concat(Schema.CURRENT.migrations().stream(), Stream.of(next))
                .toList());
    }
}
