package parlour.history;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import parlour.core.Detail;
import parlour.core.Rules;
import parlour.words.Words;

/** The records that a game's bundle names: of a whole match, or of an amount in one round. */
public final class RecordNames {
    private RecordNames() {}

    public static Map<RecordKind, String> of(Rules<?, ?, ?> rules, Words words) {
        Map<RecordKind, String> keys = new LinkedHashMap<>();
        for (RecordKind.Measure measure : RecordKind.Measure.values()) {
            keys.put(new RecordKind.OfMatch(rules.key(), measure), measure.name());
        }
        List<Detail> details = rules.details();
        for (int i = 0; i < details.size(); i++) {
            if (details.get(i).kind() == Detail.Kind.AMOUNT) {
                keys.put(new RecordKind.OfRound(rules.key(), i), details.get(i).name());
            }
        }
        keys.replaceAll((kind, name) -> words.keyFor(rules.key(), "record." + name));
        keys.values().removeIf(key -> !words.containsKey(key));
        keys.replaceAll((kind, key) -> words.say(key));
        return keys;
    }
}
