package parlour.storage.tables;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import parlour.match.StoreException;
import parlour.storage.json.Json;

/** Reads stored setups. It keeps the last pack, because a class's runs share one and it is most of the work. */
public final class SetupReader {
    private @Nullable ReadPack last;

    private record ReadPack(String digest, Object content) {}

    <S> S read(Sql sql, StoredSetup setup, Class<S> type) throws SQLException {
        try {
            ObjectNode fields = Json.MAPPER.readValue(setup.json(), ObjectNode.class);
            if (setup.pack() != null) {
                Class<?> packType = type.getMethod(StoredSetup.PACK).getReturnType();
                fields.putPOJO(StoredSetup.PACK, pack(sql, setup.pack(), packType));
            }
            return Json.MAPPER.treeToValue(fields, type);
        } catch (IOException | NoSuchMethodException e) {
            throw new StoreException("trouble.setup").because(e);
        }
    }

    private Object pack(Sql sql, String digest, Class<?> type) throws SQLException, IOException {
        if (last == null || !last.digest().equals(digest)) {
            String json = sql.first("SELECT json FROM packs WHERE digest = ?", row -> row.getString(1), digest)
                    .orElseThrow(() -> new StoreException("trouble.setup"));
            last = new ReadPack(digest, Json.MAPPER.readValue(json, type));
        }
        return last.content();
    }
}
