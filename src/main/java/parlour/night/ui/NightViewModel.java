package parlour.night.ui;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import parlour.core.BadInput;
import parlour.core.MatchPlan;
import parlour.core.Names;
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
        change(NightResults::night);
    }

    /** If another window has moved the night on, this shows where it stands, and starts nothing. */
    void play() {
        Optional<FixtureResult> offered = next();
        change(
                NightResults::night,
                () -> next().filter(now -> offered.equals(Optional.of(now))).ifPresent(this::play));
    }

    void postpone() {
        change(results -> results.ready().stream()
                .findFirst()
                .map(next -> results.night().postponing(next.fixture()))
                .orElse(results.night()));
    }

    /** After asking. */
    void playAgain(NightMatch match) {
        services.dialogs()
                .ask(Question.of(
                        words.say("night.again.title"),
                        words.say("night.again.body", text.match(night, match)),
                        Question.Choice.cancel(words.say("dialog.cancel")),
                        Question.Choice.of(words.say("night.again"), () -> setAside(match))));
    }

    void askWhoArrived() {
        services.dialogs()
                .ask(Question.of(
                                words.say("night.arrive.title"),
                                words.name("night.arrive", night.format()),
                                Question.Choice.withText(words.say("night.add"), this::arrive))
                        .askingFor("", typed -> faultOf(() -> shown().results().joinedBy(Entrant.person(typed)))));
    }

    /** A few known people who are not in the night. */
    List<Person> absent() {
        return services.household().people().stream()
                .filter(person ->
                        night.entrants().stream().noneMatch(entrant -> Names.same(entrant.name(), person.name())))
                .limit(Entrant.MOST - (long) night.entrants().size())
                .toList();
    }

    void arrive(String typed) {
        Entrant newcomer = Entrant.person(services.household().add(typed).name());
        change(results -> results.joinedBy(newcomer));
    }

    void setAway(int entrant, boolean away) {
        change(results -> away ? results.night().withAway(entrant, true) : results.withReturnOf(entrant));
    }

    void askToEnd() {
        services.dialogs()
                .ask(Question.of(
                        words.say("night.end.title"),
                        words.say("night.end.body"),
                        Question.Choice.of(words.say("night.end.go"), () -> end())));
    }

    void goOn() {
        change(results -> results.night().withEnded(false));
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

    /** The screen has gone, so a match that it was about to start is not wanted. */
    void close() {
        lookup.cancel();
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
                                saved -> services.confirm(words.say("night.picture.saved", file)),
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

    private void play(FixtureResult fixture) {
        fixture.unfinished()
                .ifPresentOrElse(
                        match -> navigator.whenLoaded(
                                "resume " + match.id(),
                                () -> services.matches().resume(match.id()),
                                resumed -> navigator.play(resumed, this)),
                        () -> navigator.play(
                                services.matches().start(shown().next().orElseThrow()), this));
    }

    /** With nothing played there is no podium, and the night was set up by mistake. */
    private void end() {
        change(results -> results.night().withEnded(true), () -> {
            if (shown().results().latest().isEmpty()) {
                startAnother();
            }
        });
    }

    private void setAside(NightMatch match) {
        change(results -> results.withoutMatch(match), () -> {
            tab.set(Tab.BOARD);
            services.tasks().run(services.matches().abandon(match.id())::join, abandoned -> {});
        });
    }

    private void change(Function<NightResults, Night> change) {
        change(change, () -> {});
    }

    private void change(Function<NightResults, Night> change, Runnable then) {
        String id = night.id();
        CompletableFuture<List<Person>> people = services.matches().people();
        lookup.start(
                monitor -> boardOf(nights.change(id, change)),
                found -> {
                    // Already answered, since the history takes its questions in turn.
                    services.household().people().setAll(people.join());
                    night = found.results().night();
                    board.set(found);
                    then.run();
                },
                failure -> {
                    if (failure instanceof BadInput refused) {
                        services.notices().post(words.say(refused));
                    } else {
                        services.notices().refusal(failure);
                    }
                });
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
