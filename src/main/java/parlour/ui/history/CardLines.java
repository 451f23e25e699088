package parlour.ui.history;

import java.util.concurrent.CompletableFuture;
import parlour.history.Rivalry;
import parlour.ui.Services;
import parlour.words.Words;

/** The line of statistics on a game's card. */
public final class CardLines {
    private CardLines() {}

    /** Such as “Ana leads Ben 3–1”, for the two who last finished a match; empty if no one has. */
    public static CompletableFuture<String> of(Services services, String game) {
        return services.read(history -> history.latestRivalry(game)
                .map(rivalry -> line(rivalry, Words.of(game)))
                .orElse(""));
    }

    private static String line(Rivalry rivalry, Words words) {
        int lead = rivalry.won() - rivalry.lost();
        String key = lead == 0 ? "history.card.level" : lead > 0 ? "history.card.leads" : "history.card.trails";
        return words.say(key, rivalry.player(), rivalry.opponent(), rivalry.won(), rivalry.lost());
    }
}
