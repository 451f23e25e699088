package parlour.storage.matchfile;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import parlour.core.Detail;
import parlour.core.Fact;
import parlour.core.Outcome;
import parlour.core.Round;
import parlour.core.Score;
import parlour.match.TimedRound;

/** One round of a match file. */
record RoundLine(
        int round,
        String at,
        Outcome outcome,
        Score score,
        @JsonDeserialize(using = Facts.class) List<Object> facts) {
    static RoundLine of(TimedRound played) {
        Round round = played.round();
        return new RoundLine(
                round.number(),
                MatchHead.text(played.at()),
                round.outcome(),
                round.score(),
                round.facts().stream().map(Fact::plain).toList());
    }

    Round toRound() {
        return new Round(
                round, outcome, score, facts.stream().map(Fact::ofPlain).toList());
    }

    /** Stops at the first thing that is no fact, where Jackson would read a list of any size. */
    static final class Facts extends JsonDeserializer<List<Object>> {
        @Override
        public List<Object> deserialize(JsonParser json, DeserializationContext context) throws IOException {
            List<Object> facts = new ArrayList<>();
            boolean list = json.isExpectedStartArrayToken();
            while (list && json.nextToken() != JsonToken.END_ARRAY) {
                boolean number = json.hasToken(JsonToken.VALUE_NUMBER_INT);
                list = facts.size() < Detail.MOST && (number || json.hasToken(JsonToken.VALUE_STRING));
                facts.add(number ? json.getLongValue() : json.getText());
            }
            if (!list) {
                throw MismatchedInputException.from(json, Fact.class, "Not a list of facts");
            }
            return facts;
        }
    }
}
