package parlour.storage.json;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import parlour.core.Lineup;
import parlour.core.Player;

/**
 * A setup of format 1, which held the players and Pong's mode, taken apart as format 2 has them. It names the games
 * and their fields as they were then, and so never changes.
 */
public record FormatOneSetup(String mode, String setup, Lineup lineup) {
    private record Seated(String name, boolean computer) {}

    private record Pair(Seated one, Seated two) {}

    private static final List<String> LEVELS = List.of("Easy", "Normal", "Hard", "Expert");

    public static FormatOneSetup read(String game, String json) throws IOException {
        Map<String, String> fields = Json.fields(json);
        Lineup lineup = switch (game) {
            case "texty" -> Lineup.of(Player.person("", take(fields, "player", String.class)));
            case "rps" -> Lineup.of(Player.person("", take(fields, "player", String.class)), opponent(fields));
            default -> {
                Pair pair = take(fields, "players", Pair.class);
                yield Lineup.of(
                        player(game, pair.one().name(), pair.one().computer()),
                        player(game, pair.two().name(), pair.two().computer()));
            }
        };
        String mode = switch (fields.getOrDefault("mode", "")) {
            case "\"ARCADE\"" -> "arcade";
            case "\"TUNNEL\"" -> "3d";
            default -> "classic";
        };
        return new FormatOneSetup(mode, Json.object(fields), lineup);
    }

    /** Format 1 knew a level of Pong by how its name began, as in "Easy 2". */
    public static Player player(String game, String name, boolean computer) {
        if (!computer) {
            return Player.person("", name);
        }
        Map<String, String> parameters = LEVELS.stream()
                .filter(level -> game.equals("pong") && name.startsWith(level))
                .collect(Collectors.toMap(level -> "level", level -> level.toUpperCase(Locale.ROOT)));
        return Player.computer(game, name, parameters);
    }

    private static Player opponent(Map<String, String> fields) throws IOException {
        String strategy = take(fields, "opponent", String.class);
        Map<String, String> parameters = fields.containsKey("habit")
                ? Map.of("strategy", strategy, "habit", take(fields, "habit", String.class))
                : Map.of("strategy", strategy);
        return Player.computer("rps", strategy.charAt(0) + strategy.substring(1).toLowerCase(Locale.ROOT), parameters);
    }

    private static <T> T take(Map<String, String> fields, String name, Class<T> type) throws IOException {
        String text = fields.remove(name);
        T value = text == null ? null : Json.MAPPER.readValue(text, type);
        if (value == null) {
            throw new IllegalArgumentException("it has no " + name);
        }
        return value;
    }
}
