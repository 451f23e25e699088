package parlour.ui.history;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import parlour.core.Game;
import parlour.core.Round;
import parlour.history.PlayedRound;
import parlour.history.SortKey;
import parlour.words.Summaries;
import parlour.words.Words;

/** Puts a round into words for each column of the table. */
public final class RoundWords {
    private final Words words = Words.shared();
    private final Map<String, String> titles = new LinkedHashMap<>();
    private final Summaries summaries;
    private final DateTimeFormatter time = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
            .withZone(ZoneId.systemDefault());

    public RoundWords(List<? extends Game<?, ?, ?>> games) {
        games.forEach(game -> titles.put(game.id(), Words.of(game).say("title.short")));
        summaries = new Summaries(games, words.getLocale());
    }

    public List<String> games() {
        return List.copyOf(titles.keySet());
    }

    /** A game that this version does not have goes by its id. */
    public String title(String game) {
        return titles.getOrDefault(game, game);
    }

    public String of(SortKey column, PlayedRound played) {
        Round round = played.round();
        return switch (column) {
            case WHEN -> time.format(played.playedAt());
            case GAME -> title(played.game());
            case PLAYERS -> words.say("history.versus", played.player1(), played.player2());
            case ROUND -> words.number(round.number());
            case SUMMARY -> summaries.of(played.game(), round, played::name).orElse(played.summary());
            case WINNER -> played.winner().orElseGet(() -> words.say("history.draw"));
            case SCORE ->
                words.say(
                        "history.score",
                        words.number(round.score().one()),
                        words.number(round.score().two()));
        };
    }
}
