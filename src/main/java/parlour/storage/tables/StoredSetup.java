package parlour.storage.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.match.StoreException;
import parlour.storage.json.Json;

/**
 * A setup as a match's row holds it. Its pack lies apart, once for all the matches that share it.
 *
 * @param pack the pack's digest, or null for a setup that has none
 */
public record StoredSetup(String json, @Nullable String pack) {
    private static final String PACK = "pack";

    /** A class's runs share one pack, and reading it is most of the work of loading each. */
    private static volatile @Nullable ReadPack lastPack;

    private record ReadPack(String digest, Object content) {}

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

    <S> S read(Sql sql, Class<S> type) throws SQLException {
        try {
            if (pack == null) {
                return Json.MAPPER.readValue(json, type);
            }
            return Json.MAPPER.treeToValue(
                    Json.MAPPER
                            .readValue(json, ObjectNode.class)
                            .putPOJO(
                                    PACK,
                                    readPack(sql, pack, type.getMethod(PACK).getReturnType())),
                    type);
        } catch (IOException | NoSuchMethodException e) {
            throw new StoreException("trouble.setup").because(e);
        }
    }

    private static Object readPack(Sql sql, String digest, Class<?> type) throws SQLException, IOException {
        ReadPack known = lastPack;
        if (known == null || !known.digest().equals(digest) || !type.isInstance(known.content())) {
            String text = sql.first("SELECT json FROM packs WHERE digest = ?", row -> row.getString(1), digest)
                    .orElseThrow(() -> new StoreException("trouble.setup"));
            known = new ReadPack(digest, Json.MAPPER.readValue(text, type));
            lastPack = known;
        }
        return known.content();
    }

    private static String digest(String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }
}
