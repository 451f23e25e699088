package parlour.storage;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Optional;
import parlour.core.Game;
import parlour.core.Lineup;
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

    /** The name may stand elsewhere in a setup by chance, so the place changed is the one that gives the wanted lineup. */
    static <S> String renamed(Game<S, ?, ?> game, String json, String from, String to, Lineup wanted) {
        String quoted = write(from);
        for (int at = json.indexOf(quoted); at >= 0; at = json.indexOf(quoted, at + 1)) {
            String changed = json.substring(0, at) + write(to) + json.substring(at + quoted.length());
            if (lineupOf(game, changed).filter(wanted::equals).isPresent()) {
                return changed;
            }
        }
        throw new StoreException("trouble.setup");
    }

    private static <S> Optional<Lineup> lineupOf(Game<S, ?, ?> game, String json) {
        try {
            return Optional.of(game.lineup(read(json, game.setupType())));
        } catch (StoreException noLongerASetup) {
            return Optional.empty();
        }
    }
}
