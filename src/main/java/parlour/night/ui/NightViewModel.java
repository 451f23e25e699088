package parlour.night.ui;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import parlour.core.BadInput;
import parlour.core.MatchPlan;
import parlour.core.Person;
import parlour.core.PersonColour;
import parlour.match.Match;
import parlour.night.Entrant;
import parlour.night.FixtureResult;
import parlour.night.Honour;
import parlour.night.Honours;
import parlour.night.Night;
import parlour.night.NightMatch;
import parlour.night.NightResults;
import parlour.night.Nights;
import parlour.storage.folder.DataFolder;
import parlour.storage.folder.OwnFiles;
import parlour.ui.Dialogs;
import parlour.ui.LatestTask;
import parlour.ui.MatchOwner;
import parlour.ui.Navigator;
import parlour.ui.Question;
import parlour.ui.Services;
import parlour.words.Words;

/** One night, going on or over, and all that can happen to it. */
final class NightViewModel implements MatchOwner {
    /** The two sides of the screen. Once the night is over, the board is its podium. */
    enum Tab {
        BOARD,
        MATCHES
    }

    /**
     * All that the screen shows.
     *
     * @param next the match to play now, until the night is over
     * @param honours none until then
     */
    record Board(NightResults results, Optional<MatchPlan<?, ?, ?>> next, List<Honour> honours) {}

    private final Services services;
    private final Navigator navigator;
    private final Nights nights;
    private final Consumer<Night> reopen;
    private final NightWords text;
    private final Words words;
    private final LatestTask lookup;
    private final ObjectProperty<Tab> tab = new SimpleObjectProperty<>(Tab.BOARD);
    private final ObjectProperty<@Nullable Board> board = new SimpleObjectProperty<>();
    private Night night;

    /** {@code reopen} comes back to this screen. */
    NightViewModel(Services services, Navigator navigator, Nights nights, Night night, Consumer<Night> reopen) {
        this.services = services;
        this.navigator = navigator;
        this.nights = nights;
        this.night = night;
        this.reopen = reopen;
        text = new NightWords(services.preferences().wordings());
        words = text.words();
        lookup = new LatestTask(services.tasks());
    }

    NightWords text() {
        return text;
    }

    ObjectProperty<Tab> tabProperty() {
        return tab;
    }

    /** Null until the history has answered. */
    ObservableValue<@Nullable Board> board() {
        return board;
    }

    /** While it is, the board is out of date. */
    BooleanBinding busy() {
        return lookup.running();
    }

    Optional<PersonColour> colourOf(int entrant) {
        return services.household()
                .colourOf(night.name(entrant))
                .filter(colour -> !night.entrants().get(entrant).computer());
    }

    String describe(MatchPlan<?, ?, ?> plan) {
        String game = plan.rules().key().game();
        return nights.presets().of(game).describe(plan, text.wordings().of(game));
    }

    void refresh() {
        Night asked = night;
        CompletableFuture<List<Person>> people = services.matches().people();
        lookup.start(
                monitor -> boardOf(nights.playComputers(asked)),
                found -> {
                    // Already answered, since the history takes its questions in turn.
                    services.household().people().setAll(people.join());
                    board.set(found);
                },
                services.notices()::refusal);
    }

    void play() {
        next().flatMap(FixtureResult::unfinished)
                .ifPresentOrElse(
                        match -> navigator.whenLoaded(
                                "resume " + match.id(),
                                () -> services.matches().resume(match.id()),
                                resumed -> navigator.play(resumed, this)),
                        () -> shown().next()
                                .ifPresent(plan ->
                                        navigator.play(services.matches().start(plan), this)));
    }

    void postpone() {
        next().ifPresent(result -> change(night.postponing(result.fixture())));
    }

    /** After asking. It is the next to be played. */
    void playAgain(FixtureResult result) {
        services.dialogs()
                .ask(Question.of(
                        words.say("night.again.title"),
                        words.say("night.again.body", text.fixture(shown().results(), result)),
                        Question.Choice.cancel(words.say("dialog.cancel")),
                        Question.Choice.of(words.say("night.again"), () -> setAside(result))));
    }

    void askWhoArrived() {
        services.dialogs()
                .ask(Question.of(
                                words.say("night.arrive.title"),
                                words.name("night.arrive", night.format()),
                                Question.Choice.withText(words.say("night.add"), this::arrive))
                        .askingFor("", typed -> faultOf(() -> shown().results().joinedBy(Entrant.person(typed)))));
    }

    void setAway(int entrant, boolean away) {
        faultOf(() -> change(
                        away ? night.withAway(entrant, true) : shown().results().withReturnOf(entrant)))
                .ifPresent(services.notices()::post);
    }

    void askToEnd() {
        services.dialogs()
                .ask(Question.of(
                        words.say("night.end.title"),
                        words.say("night.end.body"),
                        Question.Choice.of(words.say("night.end.go"), () -> change(night.withEnded(true)))));
    }

    void goOn() {
        change(night.withEnded(false));
    }

    void startAnother() {
        navigator.open(NightActivity.ID);
    }

    void goHome() {
        navigator.home();
    }

    void watch(String matchId, int round) {
        navigator.replay(matchId, round, this::leave);
    }

    void savePicture(Callable<byte[]> png) {
        services.dialogs()
                .chooseFileToSave(
                        words.say("night.picture"),
                        new Dialogs.FileKind(words.say("night.picture.kind"), ".png"),
                        "games-night-" + night.date())
                .ifPresent(file -> services.tasks()
                        .run(
                                () -> OwnFiles.export(new DataFolder(services.folder()), file, png.call()),
                                saved -> services.notices().status(words.say("night.picture.saved", file)),
                                services.notices()::refusal));
    }

    @Override
    public List<NextStep> nextSteps(Match<?, ?, ?> ended, Optional<Suggestion> suggestion) {
        return List.of(new NextStep(words.say("night.back"), "Esc", this::leave));
    }

    @Override
    public void leave() {
        reopen.accept(night);
    }

    private Board boardOf(NightResults results) {
        return new Board(
                results,
                results.ready().stream().findFirst().map(results::plan),
                results.over() ? Honours.of(nights.matchesOf(results), words, text.wordings()::of) : List.of());
    }

    private void arrive(String typed) {
        change(shown().results()
                .joinedBy(Entrant.person(services.household().add(typed).name())));
    }

    private void setAside(FixtureResult result) {
        result.unfinished()
                .ifPresent(
                        match -> services.tasks().run(services.matches().abandon(match.id())::join, abandoned -> {}));
        tab.set(Tab.BOARD);
        change(night.settingAside(result.matches().stream().map(NightMatch::id).toList())
                .withEnded(false));
    }

    private void change(Night changed) {
        night = changed;
        services.tasks().run(nights.save(changed)::join, saved -> {}, services.notices()::refusal);
        refresh();
    }

    private Optional<String> faultOf(Runnable attempt) {
        try {
            attempt.run();
            return Optional.empty();
        } catch (BadInput fault) {
            return Optional.of(words.say(fault));
        }
    }

    private Optional<FixtureResult> next() {
        return shown().results().ready().stream().findFirst();
    }

    private Board shown() {
        return Objects.requireNonNull(board.get());
    }
}
