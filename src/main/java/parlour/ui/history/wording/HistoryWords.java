package parlour.ui.history.wording;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import parlour.core.Catalogue;
import parlour.core.Detail;
import parlour.core.Game;
import parlour.core.Rules;
import parlour.core.RulesKey;
import parlour.core.Score;
import parlour.history.PlayedMatch;
import parlour.history.PlayedRound;
import parlour.history.RoundFilter;
import parlour.history.SortKey;
import parlour.ui.Wordings;
import parlour.words.Summaries;
import parlour.words.Words;

/** The words that the history's screens share: games, times, scores and results. */
public final class HistoryWords {
    private final Words shared = Words.shared();
    private final Catalogue games;
    private final Map<String, Words> own = new HashMap<>();

    private final Clock clock;
    private final Summaries titles;
    private final DateTimeFormatter time = DateTimeFormatter.ofLocalizedTime(FormatStyle.SHORT);
    private final DateTimeFormatter date = DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM);

    private final DateTimeFormatter dayOfYear = DayPattern.of(Locale.getDefault(Locale.Category.FORMAT));

    public HistoryWords(Catalogue games, Clock clock) {
        this(games, clock, Wordings.usual());
    }

    public HistoryWords(Catalogue games, Clock clock, Wordings wordings) {
        this.clock = clock;
        this.games = games;
        titles = new Summaries(games, wordings::of);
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
        return titles.title(rules);
    }

    /** A message, as these rules word it. */
    public Optional<String> ofRules(RulesKey rules, String key) {
        return ofGame(rules.game(), wordsOf(rules).keyFor(rules, key));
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
        return ago == 0
                ? shared.say("history.today")
                : ago == 1
                        ? shared.say("history.yesterday")
                        : (day.getYear() == LocalDate.now(clock).getYear() ? dayOfYear : date).format(day);
    }

    public String players(PlayedMatch match) {
        return match.alone() ? match.player1() : shared.say("history.versus", match.player1(), match.player2());
    }

    /** Someone who plays alone is in no duel, whatever they meet in a round. */
    public String players(PlayedRound round) {
        return solo(round.rules()) ? round.player1() : shared.say("history.versus", round.player1(), round.player2());
    }

    public String winner(PlayedRound round) {
        return solo(round.rules()) ? "" : round.winner().orElse(shared.say("history.status.DRAWN"));
    }

    public String outcome(PlayedMatch match) {
        return shared.say(
                "history.outcome",
                title(match.rules()),
                shared.say("history.outcome", result(match), shared.say("history.count.rounds", match.rounds())));
    }

    /** Where all the rounds have the same details, those columns take the place of the sentence that repeats them. */
    public RoundColumns roundColumns(RoundFilter filter, Optional<RulesKey> ofMatch) {
        Set<SortKey> columns = EnumSet.allOf(SortKey.class);
        if (filter.matchId() != null) {
            columns.removeAll(Set.of(SortKey.GAME, SortKey.PLAYERS));
        }
        List<RoundColumns.Own> details = new ArrayList<>();
        Optional.ofNullable(filter.game()).flatMap(games::game).ifPresent(game -> {
            List<List<Detail>> modes = ofMatch.map(rules -> List.of(games.details(rules)))
                    .orElseGet(() ->
                            game.rules().stream().map(Rules::details).distinct().toList());
            modes.stream()
                    .flatMap(List::stream)
                    .distinct()
                    .forEach(detail -> ofGame(game.id(), "detail." + detail.name())
                            .ifPresent(
                                    heading -> details.add(new RoundColumns.Own(detail, heading, modes.size() == 1))));
            if (!details.isEmpty() && modes.size() == 1 && filter.search().isEmpty()) {
                columns.remove(SortKey.SUMMARY);
            }
            if (game.rules().size() == 1) {
                columns.remove(SortKey.GAME);
            }
            if (game.rules().stream().allMatch(rules -> rules.seats() == 1)) {
                columns.remove(SortKey.WINNER);
            }
        });
        return new RoundColumns(columns, details);
    }

    /** A game whose two figures are not one side's against the other's has its own pattern. */
    public String score(RulesKey rules, Score score) {
        Words words = wordsOf(rules);
        return words.say(words.keyFor(rules, "history.score"), shared.number(score.one()), shared.number(score.two()));
    }

    public String result(PlayedMatch match) {
        return match.winner()
                .map(seat -> match.alone()
                        ? wordsOf(match.rules()).name("history.solo", seat)
                        : shared.say(match.forfeit() ? "history.wonByForfeit" : "history.won", match.name(seat)))
                .orElseGet(() -> shared.name("history.status", match.status()));
    }

    private boolean solo(RulesKey key) {
        return games.rules(key).filter(rules -> rules.seats() == 1).isPresent();
    }

    public Words wordsOf(RulesKey rules) {
        return own.getOrDefault(rules.game(), shared);
    }
}
