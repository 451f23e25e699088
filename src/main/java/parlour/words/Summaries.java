package parlour.words;

import java.text.MessageFormat;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlour.core.Catalogue;
import parlour.core.Detail;
import parlour.core.Fact;
import parlour.core.RulesKey;
import parlour.core.Seat;

/** Says what happened in a round, by filling its game's {@code summary} pattern with the round's facts. */
public final class Summaries {
    private final Catalogue games;
    private final Map<String, Words> words = new HashMap<>();

    /** Parsing a pattern costs several times as much as filling it. */
    private final Map<String, MessageFormat> patterns = new HashMap<>();

    /** In the words of the terminal. */
    public Summaries(Catalogue games) {
        this(games, game -> Words.of(game, Locale.ROOT));
    }

    public Summaries(Catalogue games, Function<String, Words> wordsOf) {
        this.games = games;
        games.games().forEach(game -> words.put(game.id(), wordsOf.apply(game.id())));
    }

    /** The bare facts, if they fit no rules that this version has. */
    public synchronized String of(RulesKey rules, List<Fact> facts, Function<Seat, String> names) {
        List<Detail> details = games.details(rules);
        Words own = words.get(rules.game());
        if (own == null
                || details.size() != facts.size()
                || !IntStream.range(0, facts.size())
                        .allMatch(i -> details.get(i).fits(facts.get(i)))) {
            return facts.stream().map(fact -> fact.plain().toString()).collect(Collectors.joining(", "));
        }
        Object[] arguments = new Object[facts.size()];
        Arrays.setAll(arguments, i -> word(own, details.get(i), facts.get(i), names));
        return patterns.computeIfAbsent(
                        own.getString(own.keyFor(rules, "summary")),
                        pattern -> new MessageFormat(pattern, own.getLocale()))
                .format(arguments);
    }

    /** The game's title, with the mode if it has several. A game that this version lacks goes by its id. */
    public String title(RulesKey rules) {
        Words own = words.get(rules.game());
        if (own == null) {
            return rules.game();
        }
        return games.game(rules.game())
                .flatMap(game -> own.mode(game, rules))
                .map(mode -> own.say("history.mode", own.say("title"), mode))
                .orElse(own.say("title"));
    }

    public List<String> titles() {
        return games.rules().stream().map(rules -> title(rules.key())).toList();
    }

    /** A fact as a message takes it: a number, a word from the game’s bundle, or a player’s name. */
    public static Object word(Words own, Detail detail, Fact fact, Function<Seat, String> names) {
        if (fact instanceof Fact.Word word) {
            return switch (detail.kind()) {
                case SEAT -> names.apply(Seat.valueOf(word.value()));
                case OPPONENT -> word.value();
                case WORD, AMOUNT ->
                    own.containsKey("word." + word.value()) ? own.say("word." + word.value()) : word.value();
            };
        }
        return fact.plain();
    }
}
