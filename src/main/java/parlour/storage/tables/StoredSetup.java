package parlour.storage.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.storage.json.Json;

/**
 * A setup as a match's row holds it. Its pack lies apart, once for all the matches that share it.
 *
 * @param pack the pack's digest, or null for a setup that has none
 */
public record StoredSetup(String json, @Nullable String pack) {
    static final String PACK = "pack";

    /** Stores the pack, unless it is there already. */
    public static StoredSetup store(Sql sql, String whole) throws SQLException {
        Map<String, String> fields;
        try {
            fields = Json.fields(whole);
        } catch (IOException unreadable) {
            // Only an earlier version can have stored this. It is kept, and reported when it is needed.
            return new StoredSetup(whole, null);
        }
        String pack = fields.remove(PACK);
        if (pack == null) {
            return new StoredSetup(whole, null);
        }
        String digest = digest(pack);
        if (sql.number("SELECT count(*) FROM packs WHERE digest = ?", digest) == 0) {
            sql.update("INSERT INTO packs VALUES (?, ?)", digest, pack);
        }
        return new StoredSetup(Json.object(fields), digest);
    }

    private static String digest(String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }
}
