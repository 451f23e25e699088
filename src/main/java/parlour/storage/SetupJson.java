package parlour.storage;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import parlour.match.StoreException;

/** Setups as JSON. It is a class of its own so that Jackson loads only once a match is stored or resumed. */
final class SetupJson {
    private static final ObjectMapper JSON = new ObjectMapper()
            .setDefaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS));

    private SetupJson() {}

    static String write(Object setup) {
        try {
            return JSON.writeValueAsString(setup);
        } catch (IOException e) {
            throw new IllegalArgumentException("A setup must be a plain record", e);
        }
    }

    static <S> S read(String json, Class<S> type) {
        try {
            S setup = JSON.readValue(json, type);
            if (setup == null) {
                throw new StoreException("trouble.setup");
            }
            return setup;
        } catch (IOException e) {
            throw new StoreException("trouble.setup").because(e);
        }
    }
}
