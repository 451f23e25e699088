package parlour.words;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import parlour.core.Detail;
import parlour.core.Fact;
import parlour.core.Game;
import parlour.core.Round;
import parlour.core.Seat;

/** Says what happened in a round, by filling its game's {@code summary} pattern with the round's facts. */
public final class Summaries {
    private final Map<String, Game<?, ?, ?>> games = new HashMap<>();
    private final Map<String, Words> words = new HashMap<>();

    public Summaries(List<? extends Game<?, ?, ?>> games, Locale locale) {
        this(games, game -> Words.of(game, locale));
    }

    public Summaries(List<? extends Game<?, ?, ?>> games, Function<Game<?, ?, ?>, Words> wordsOf) {
        for (Game<?, ?, ?> game : games) {
            this.games.put(game.id(), game);
            words.put(game.id(), wordsOf.apply(game));
        }
    }

    /** Empty for a game that this version does not have. */
    public Optional<String> of(String gameId, Round round, Function<Seat, String> names) {
        Game<?, ?, ?> game = games.get(gameId);
        Words own = words.get(gameId);
        if (game == null
                || own == null
                || game.details().size() != round.facts().size()) {
            return Optional.empty();
        }
        Object[] arguments = new Object[round.facts().size()];
        Arrays.setAll(
                arguments, i -> word(own, game.details().get(i), round.facts().get(i), names));
        return Optional.of(own.say("summary", arguments));
    }

    /** A fact as a message takes it: a number, a word from the game’s bundle, or a player’s name. */
    public static Object word(Words own, Detail detail, Fact fact, Function<Seat, String> names) {
        if (fact instanceof Fact.Word word) {
            return switch (detail.kind()) {
                case SEAT -> names.apply(Seat.valueOf(word.value()));
                case OPPONENT -> word.value();
                case WORD, AMOUNT -> own.say("word." + word.value());
            };
        }
        return ((Fact.Amount) fact).value();
    }
}
