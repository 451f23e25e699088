package parlour.core;

import java.util.List;
import java.util.Optional;

/** The games that this version has. Stored data may name others, from a newer version. */
public record Catalogue(List<Game> games) {
    public Catalogue {
        games = List.copyOf(games);
    }

    public Optional<Game> game(String id) {
        return games.stream().filter(game -> game.id().equals(id)).findFirst();
    }

    public List<Rules<?, ?, ?>> rules() {
        return games.stream().flatMap(game -> game.rules().stream()).toList();
    }

    public Optional<Rules<?, ?, ?>> rules(RulesKey key) {
        return game(key.game())
                .flatMap(game -> game.rules().stream()
                        .filter(rules -> rules.key().equals(key))
                        .findFirst());
    }

    /** None for rules that this version does not have. */
    public List<Detail> details(RulesKey key) {
        return rules(key).map(Rules::details).orElse(List.of());
    }
}
