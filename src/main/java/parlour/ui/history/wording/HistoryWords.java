package parlour.ui.history.wording;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.core.Catalogue;
import parlour.core.Detail;
import parlour.core.Game;
import parlour.core.Names;
import parlour.core.Player;
import parlour.core.RulesKey;
import parlour.core.Score;
import parlour.history.PlayedMatch;
import parlour.history.PlayedRound;
import parlour.ui.Wordings;
import parlour.words.Summaries;
import parlour.words.Words;

/** The words that the history's screens share: games, times, scores and results. */
public final class HistoryWords {
    private final Words shared = Words.shared();
    private final Catalogue games;
    private final Map<String, Words> own = new HashMap<>();

    private final Clock clock;
    private final DateTimeFormatter time = DateTimeFormatter.ofLocalizedTime(FormatStyle.SHORT);
    private final DateTimeFormatter date = DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM);

    public HistoryWords(Catalogue games, Clock clock) {
        this(games, clock, Wordings.usual());
    }

    public HistoryWords(Catalogue games, Clock clock, Wordings wordings) {
        this.clock = clock;
        this.games = games;
        games.games().forEach(game -> own.put(game.id(), wordings.of(game.id())));
    }

    public Words shared() {
        return shared;
    }

    public List<String> games() {
        return games.games().stream().map(Game::id).toList();
    }

    public Catalogue catalogue() {
        return games;
    }

    public boolean has(RulesKey rules) {
        return games.rules(rules).isPresent();
    }

    /** A game that this version does not have goes by its id. */
    public String title(String game) {
        return ofGame(game, "title").orElse(game);
    }

    /** With the mode, for a game that has several. */
    public String title(RulesKey rules) {
        String title = title(rules.game());
        return games.game(rules.game())
                .flatMap(game -> wordsOf(rules).mode(game, rules))
                .map(mode -> shared.say("history.mode", title, mode))
                .orElse(title);
    }

    /** A message, as these rules word it. */
    public Optional<String> ofRules(RulesKey rules, String key) {
        return ofGame(rules.game(), wordsOf(rules).keyFor(rules, key));
    }

    /** A computer that shares its name with another player says that it is one. */
    public String name(Player player, List<Player> among) {
        boolean shares = player.computer()
                && among.stream().anyMatch(other -> !other.equals(player) && Names.same(other.name(), player.name()));
        return shares ? shared.say("history.computer", player.name()) : player.name();
    }

    public Optional<String> ofGame(String game, String key) {
        return Optional.ofNullable(own.get(game))
                .filter(words -> words.containsKey(key))
                .map(words -> words.say(key));
    }

    /** None for null, which stands for every game. */
    public List<Detail> details(@Nullable String game) {
        return Optional.ofNullable(game).flatMap(games::game).map(Game::details).orElse(List.of());
    }

    public String fact(PlayedRound played, Detail detail) {
        Object word = played.fact(detail)
                .map(fact -> Summaries.word(wordsOf(played.rules()), detail, fact, played::name))
                .orElse("");
        return word instanceof Long amount ? shared.number(amount) : word.toString();
    }

    public String when(Instant instant) {
        return shared.say("history.at", day(instant), time.format(instant.atZone(clock.getZone())));
    }

    public String day(Instant instant) {
        LocalDate day = LocalDate.ofInstant(instant, clock.getZone());
        long ago = ChronoUnit.DAYS.between(day, LocalDate.now(clock));
        return ago == 0 ? shared.say("history.today") : ago == 1 ? shared.say("history.yesterday") : date.format(day);
    }

    public String versus(String one, String two) {
        return two.isEmpty() ? one : shared.say("history.versus", one, two);
    }

    /** A game whose two figures are not one side's against the other's has its own pattern. */
    public String score(RulesKey rules, Score score) {
        Words words = wordsOf(rules);
        return words.say(words.keyFor(rules, "history.score"), shared.number(score.one()), shared.number(score.two()));
    }

    public String result(PlayedMatch match) {
        return match.winner()
                .map(seat -> match.name(seat).isEmpty()
                        ? shared.say("history.lost")
                        : shared.say(match.forfeit() ? "history.wonByForfeit" : "history.won", match.name(seat)))
                .orElseGet(() -> shared.name("history.status", match.status()));
    }

    private Words wordsOf(RulesKey rules) {
        return own.getOrDefault(rules.game(), shared);
    }
}
