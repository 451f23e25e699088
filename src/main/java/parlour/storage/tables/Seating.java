package parlour.storage.tables;

import org.jspecify.annotations.Nullable;

/** A match's players as its row holds them. */
public record Seating(Seated one, Seated two) {
    /**
     * One of them.
     *
     * @param parameters a computer's as JSON, and null for a person
     */
    public record Seated(long ref, String name, @Nullable String parameters) {
        static final Seated EMPTY = new Seated(PlayerRows.NO_ONE, "", null);
    }
}
