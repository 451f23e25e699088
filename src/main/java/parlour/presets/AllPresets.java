package parlour.presets;

import java.util.List;
import parlour.match.StoreException;

/** The presets of every game, in the order in which the window shows the games. */
public record AllPresets(List<Presets> games) {
    public Presets of(String game) {
        return games.stream()
                .filter(presets -> presets.game().equals(game))
                .findFirst()
                .orElseThrow(() -> new StoreException("trouble.unknownGame", game));
    }

    public List<String> ids() {
        return games.stream().map(Presets::game).toList();
    }
}
