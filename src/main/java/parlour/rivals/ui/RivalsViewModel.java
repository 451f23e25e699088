package parlour.rivals.ui;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import parlour.core.Player;
import parlour.match.MatchSummary;
import parlour.presets.AllPresets;
import parlour.presets.Presets;
import parlour.presets.Rival;
import parlour.rivals.Ladder;
import parlour.rivals.Rung;
import parlour.ui.LatestTask;
import parlour.ui.Navigator;
import parlour.ui.Services;
import parlour.words.Words;

/** The current person's place on the ladder, and the rival that they are looking at. */
final class RivalsViewModel {
    private final Words words = words();
    private final Services services;
    private final Navigator navigator;
    private final AllPresets presets;
    private final Ladder ladder;
    private final LatestTask lookup;
    private final ObjectProperty<List<Rung>> rungs = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<@Nullable Rung> chosen = new SimpleObjectProperty<>();
    private Map<Rival, String> setups = Map.of();

    private record Found(List<Rung> rungs, Map<Rival, String> setups) {}

    RivalsViewModel(Services services, Navigator navigator, AllPresets presets) {
        this.services = services;
        this.navigator = navigator;
        this.presets = presets;
        ladder = new Ladder(presets);
        lookup = new LatestTask(services.tasks());
    }

    static Words words() {
        return Words.shared().with("parlour.rivals.messages");
    }

    Services services() {
        return services;
    }

    /** None until the history has answered. */
    ObservableValue<List<Rung>> rungs() {
        return rungs;
    }

    ObjectProperty<@Nullable Rung> chosenProperty() {
        return chosen;
    }

    ObservableValue<String> progress() {
        return rungs.map(all ->
                words.say("rivals.progress", all.stream().filter(Rung::beaten).count(), all.size()));
    }

    void refresh() {
        Player person = services.household().current();
        CompletableFuture<List<MatchSummary>> played = services.matches()
                .requireSaved()
                .thenCompose(saved -> services.matches().ownedAndPlayedBy(Ladder.KIND, person));
        lookup.start(
                monitor -> new Found(
                        ladder.progress(played.join()),
                        ladder.rivals().stream()
                                .collect(Collectors.toMap(rival -> rival, rival -> describe(rival, person)))),
                found -> {
                    setups = found.setups();
                    rungs.set(found.rungs());
                    chosen.set(Ladder.next(found.rungs())
                            .orElse(found.rungs().get(found.rungs().size() - 1)));
                });
    }

    String name(Rung rung) {
        return rung.open() ? rung.rival().name() : words.say("rivals.unknown");
    }

    String state(Rung rung) {
        return words.say("rivals.state." + (rung.beaten() ? "BEATEN" : rung.open() ? "OPEN" : "LOCKED"));
    }

    String game(Rung rung) {
        return wordsOf(rung.rival()).say("title");
    }

    String setup(Rung rung) {
        return words.say("rivals.setup", game(rung), setups.getOrDefault(rung.rival(), ""));
    }

    String about(Rung rung) {
        int below = rungs.get().indexOf(rung) - 1;
        return rung.open()
                ? line(rung.rival(), "about")
                : words.say(
                        rungs.get().get(below).open() ? "rivals.locked" : "rivals.locked.far",
                        name(rungs.get().get(below)));
    }

    /** What they said after the last match, or else to a newcomer. */
    String speech(Rung rung) {
        String when = rung.lastFinished()
                .map(match -> Ladder.won(match) ? "loses" : "wins")
                .orElse("greeting");
        return rung.open() ? words.say("rivals.says", line(rung.rival(), when)) : "";
    }

    /** Empty unless the last match was lost. */
    String hint(Rung rung) {
        return rung.lastFinished()
                .filter(match -> !Ladder.won(match))
                .map(lost -> words.say("rivals.hint", line(rung.rival(), "hint")))
                .orElse("");
    }

    String playLabel(Rung rung) {
        return words.say(
                rung.unfinished().isPresent() ? "rivals.resume" : rung.beaten() ? "rivals.again" : "rivals.play",
                name(rung));
    }

    void play(Rung rung) {
        RivalMatches matches = new RivalMatches(services, navigator, ladder, rung.rival());
        rung.unfinished().ifPresentOrElse(match -> matches.resume(match.id()), matches::start);
    }

    void watch(Rung rung) {
        rung.firstWin()
                .or(rung::lastFinished)
                .ifPresent(match -> navigator.replay(match.id(), 1, () -> navigator.open(RivalsActivity.ID)));
    }

    private String describe(Rival rival, Player person) {
        Presets game = presets.of(rival.game());
        return game.describe(game.rivalMatch(rival, person, 0), wordsOf(rival));
    }

    private String line(Rival rival, String kind) {
        return wordsOf(rival).say("rival." + rival.name() + "." + kind);
    }

    private Words wordsOf(Rival rival) {
        return services.preferences().wordings().of(rival.game());
    }
}
