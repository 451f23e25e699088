package parlour.core;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The games that this version has. Stored data may name others, from a newer version. */
public final class Catalogue {
    private final List<Game> games;
    private final Map<RulesKey, Rules<?, ?, ?>> rules = new LinkedHashMap<>();

    public Catalogue(List<Game> games) {
        this.games = List.copyOf(games);
        games.forEach(game -> game.rules().forEach(each -> rules.put(each.key(), each)));
    }

    public List<Game> games() {
        return games;
    }

    public Optional<Game> game(String id) {
        return games.stream().filter(game -> game.id().equals(id)).findFirst();
    }

    public List<Rules<?, ?, ?>> rules() {
        return List.copyOf(rules.values());
    }

    public Optional<Rules<?, ?, ?>> rules(RulesKey key) {
        return Optional.ofNullable(rules.get(key));
    }

    /** None for rules that this version does not have. */
    public List<Detail> details(RulesKey key) {
        return rules(key).map(Rules::details).orElse(List.of());
    }
}
