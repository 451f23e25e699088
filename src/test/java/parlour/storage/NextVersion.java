package parlour.storage;

import java.util.stream.Stream;

/** Opens the data folder as a later Parlour would, whose one new migration is the argument. */
public final class NextVersion {
    private NextVersion() {}

    public static void main(String[] arguments) {
        try (Database next = new Database(DataFolder.locate(null), schema(arguments[0]))) {
            next.read(sql -> 0);
        }
    }

    static Schema schema(String migration) {
        return new Schema(Stream.concat(Schema.current().scripts().stream(), Stream.of(migration))
                .toList());
    }
}
