package parlour.ui.history.wording;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.core.Detail;
import parlour.core.Game;
import parlour.core.Score;
import parlour.history.PlayedMatch;
import parlour.history.PlayedRound;
import parlour.ui.Wordings;
import parlour.words.Summaries;
import parlour.words.Words;

/** The words that the history's screens share: games, times, scores and results. */
public final class HistoryWords {
    private final Words shared = Words.shared();
    private final Map<String, Game<?, ?, ?>> games = new LinkedHashMap<>();
    private final Map<String, Words> own = new HashMap<>();
    private final Summaries summaries;
    private final Clock clock;
    private final DateTimeFormatter time = DateTimeFormatter.ofLocalizedTime(FormatStyle.SHORT);
    private final DateTimeFormatter date = DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM);

    public HistoryWords(List<? extends Game<?, ?, ?>> all, Clock clock) {
        this(all, clock, Wordings.usual());
    }

    public HistoryWords(List<? extends Game<?, ?, ?>> all, Clock clock, Wordings wordings) {
        this.clock = clock;
        for (Game<?, ?, ?> game : all) {
            games.put(game.id(), game);
            own.put(game.id(), wordings.of(game));
        }
        summaries = new Summaries(all, wordings::of);
    }

    public Words shared() {
        return shared;
    }

    public List<String> games() {
        return List.copyOf(games.keySet());
    }

    public boolean has(String game) {
        return games.containsKey(game);
    }

    /** A game that this version does not have goes by its id. */
    public String title(String game) {
        return ofGame(game, "title").orElse(game);
    }

    public Optional<String> ofGame(String game, String key) {
        return Optional.ofNullable(own.get(game))
                .filter(words -> words.containsKey(key))
                .map(words -> words.say(key));
    }

    /** None for null, which stands for every game. */
    public List<Detail> details(@Nullable String game) {
        return Optional.ofNullable(games.get(game)).map(Game::details).orElse(List.of());
    }

    public String fact(PlayedRound played, int index, Detail detail) {
        Object word = played.fact(index)
                .map(fact -> Summaries.word(own.getOrDefault(played.game(), shared), detail, fact, played::name))
                .orElse("");
        return word instanceof Long amount ? shared.number(amount) : word.toString();
    }

    public String summary(PlayedRound played) {
        return summaries.of(played.game(), played.round(), played::name).orElse(played.summary());
    }

    /** A search with each of a game's other words, or the start of one, put back into the usual word. */
    public String asStored(String search) {
        Map<String, String> usual = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        own.values().forEach(words -> usual.putAll(words.usualWords()));
        return Stream.of(search.split(" ", -1))
                .map(typed -> usual.keySet().stream()
                        .filter(other -> !typed.isEmpty() && other.regionMatches(true, 0, typed, 0, typed.length()))
                        .map(usual::get)
                        .findFirst()
                        .orElse(typed))
                .collect(Collectors.joining(" "));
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
        return shared.say("history.versus", one, two);
    }

    /** A game whose two figures are not one side's against the other's has its own pattern. */
    public String score(String game, Score score) {
        return own.getOrDefault(game, shared)
                .say("history.score", shared.number(score.one()), shared.number(score.two()));
    }

    public String result(PlayedMatch match) {
        return match.winner()
                .map(seat -> shared.say("history.won", match.name(seat)))
                .orElseGet(() -> shared.name("history.status", match.status()));
    }
}
