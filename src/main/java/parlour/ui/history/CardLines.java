package parlour.ui.history;

import java.util.concurrent.CompletableFuture;
import parlour.core.Game;
import parlour.history.Rivalry;
import parlour.ui.Services;
import parlour.words.Words;

/** The line of statistics on a game's card. */
public final class CardLines {
    private CardLines() {}

    /** Such as “Ana leads Ben 3–1”, for the two who last finished a match; empty if no one has. */
    public static CompletableFuture<String> of(Services services, Game<?, ?, ?> game) {
        return services.read(history -> history.latestRivalry(game.id())
                .map(Rivalry::leaderFirst)
                .map(CardLines::line)
                .orElse(""));
    }

    private static String line(Rivalry rivalry) {
        String key = rivalry.won() == rivalry.lost() ? "history.card.level" : "history.card.leads";
        return Words.shared().say(key, rivalry.player(), rivalry.opponent(), rivalry.won(), rivalry.lost());
    }
}
