package parlour.daily.ui;

import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import parlour.core.Player;
import parlour.daily.Attempt;
import parlour.daily.Challenge;
import parlour.daily.DailyRecord;
import parlour.daily.Leg;
import parlour.match.MatchFiles;
import parlour.match.MatchSummary;
import parlour.presets.AllPresets;
import parlour.presets.Presets;
import parlour.ui.Dialogs;
import parlour.ui.LatestTask;
import parlour.ui.Navigator;
import parlour.ui.Services;
import parlour.words.Words;

/** One day's challenge for the current person, beside everyone's results for that day. */
final class DailyViewModel {
    private static final int BAR = 5;

    private final Words words = words();
    private final Services services;
    private final Navigator navigator;
    private final AllPresets presets;
    private final Clock clock;
    private final Consumer<LocalDate> reopen;
    private final LatestTask lookup;
    private final ObjectProperty<LocalDate> date;
    private final ObjectProperty<@Nullable Day> day = new SimpleObjectProperty<>();

    /**
     * All that the screen shows.
     *
     * @param setups each game's leg, in words
     */
    record Day(Challenge challenge, DailyRecord record, List<Attempt> everyone, Map<String, String> setups) {
        Attempt own() {
            return record.on(challenge.date());
        }
    }

    /** {@code reopen} comes back to this screen, at a date. */
    DailyViewModel(
            Services services,
            Navigator navigator,
            AllPresets presets,
            Clock clock,
            LocalDate first,
            Consumer<LocalDate> reopen) {
        this.services = services;
        this.navigator = navigator;
        this.presets = presets;
        this.clock = clock;
        this.reopen = reopen;
        lookup = new LatestTask(services.tasks());
        date = new SimpleObjectProperty<>(first);
        date.subscribe((before, now) -> refresh());
    }

    static Words words() {
        return Words.shared().with("parlour.daily.messages");
    }

    Services services() {
        return services;
    }

    ObjectProperty<LocalDate> dateProperty() {
        return date;
    }

    /** Null until the history has answered. */
    ObservableValue<@Nullable Day> day() {
        return day;
    }

    void refresh() {
        Player person = services.household().current();
        Challenge challenge = new Challenge(date.get(), presets);
        CompletableFuture<List<MatchSummary>> own = services.matches()
                .requireSaved()
                .thenCompose(saved -> services.matches().ownedAndPlayedBy(Challenge.KIND, person));
        CompletableFuture<List<MatchSummary>> all =
                services.matches().owned(Challenge.KIND, challenge.date().toString());
        lookup.start(
                monitor -> new Day(
                        challenge,
                        DailyRecord.of(person.name(), own.join(), presets),
                        challenge.attempts(all.join()),
                        presets.games().stream()
                                .collect(Collectors.toMap(
                                        Presets::game,
                                        game -> game.describe(
                                                challenge.practice(game.game(), person), wordsOf(game.game()))))),
                day::set);
    }

    /** A day that has not come stays a surprise, unless the clock has been there already. */
    boolean isOpen(LocalDate other) {
        return !other.isAfter(today()) || attemptOn(other).isPresent();
    }

    /** Empty unless the current person has begun it. */
    Optional<Attempt> attemptOn(LocalDate other) {
        return Optional.ofNullable(day.get()).map(shown -> shown.record().days().get(other));
    }

    String title(String game) {
        return wordsOf(game).say("title");
    }

    String standing() {
        return counts() ? words.say("daily.streak", shown().record().streak(today())) : words.say("daily.past");
    }

    /** The leg that would count if it were played now. */
    Optional<Leg> next() {
        return shown().own().next().filter(leg -> counts());
    }

    /** Practising a leg, or watching someone else's, would give it away before the attempt that counts. */
    boolean isRevealed(String game) {
        return (!counts() && isOpen(shown().challenge().date()))
                || shown().own().legs().stream().anyMatch(leg -> leg.game().equals(game) && leg.finished());
    }

    void play() {
        // Midnight may have passed since the screen was drawn.
        next().ifPresentOrElse(
                        leg -> leg.match()
                                .ifPresentOrElse(
                                        match -> navigator.whenLoaded(
                                                "resume " + match.id(),
                                                () -> services.matches().resume(match.id()),
                                                resumed -> navigator.play(resumed, owner())),
                                        () -> owner().start(shown().challenge().attempt(leg.game(), person()))),
                        () -> date.set(today()));
    }

    void practise(String game) {
        owner().start(shown().challenge().practice(game, person()));
    }

    void watch(Leg leg) {
        leg.match().ifPresent(match -> navigator.replay(match.id(), 1, owner().goBack()));
    }

    /** Says how well each leg went, and nothing of how. */
    void copy(Consumer<String> clipboard) {
        Challenge challenge = shown().challenge();
        Attempt own = shown().own();
        clipboard.accept(words.say(
                "daily.share",
                challenge.date().toString(),
                words.name("twist", challenge.twist()),
                own.legs().stream().map(this::shareLine).collect(Collectors.joining("\n")),
                own.points(),
                challenge.mostPoints(),
                shown().record().streakEnding(challenge.date())));
        services.confirm(words.say("daily.copied"));
    }

    void saveFiles() {
        List<MatchSummary> matches = shown().own().legs().stream()
                .flatMap(leg -> leg.match().stream())
                .toList();
        String prefix = "daily-" + shown().challenge().date() + "-"
                + shown().record().person().replaceAll("\\P{Alnum}", "") + "-";
        services.dialogs()
                .chooseFolder(words.say("daily.save.title"))
                .ifPresent(folder -> services.tasks()
                        .run(
                                () -> {
                                    matches.forEach(match -> services.matches()
                                            .export(
                                                    match.id(),
                                                    folder.resolve(prefix + MatchFiles.name(match.game(), match.id())))
                                            .join());
                                    return matches.size();
                                },
                                saved -> services.confirm(words.say("daily.saved", saved, folder)),
                                services.notices()::refusal));
    }

    /** Each file is taken or refused on its own. */
    void addFiles() {
        Dialogs.FileKind kind = new Dialogs.FileKind(words.say("history.file.match"), MatchFiles.SUFFIX);
        for (Path file : services.dialogs().chooseFilesToOpen(words.say("history.import.title"), kind)) {
            services.tasks()
                    .run(
                            services.matches().importFile(file)::join,
                            imported -> {
                                services.household().refresh();
                                refresh();
                                if (!imported.added()) {
                                    services.notices().post(words.say("file.known", file.getFileName()));
                                }
                            },
                            services.notices()::refusal);
        }
    }

    private String shareLine(Leg leg) {
        int points = leg.points().orElse(0);
        int filled = Math.round((float) points * BAR / Challenge.POINTS_A_LEG);
        return words.say("daily.share.leg", "■".repeat(filled) + "□".repeat(BAR - filled), title(leg.game()), points);
    }

    private boolean counts() {
        return shown().record().counts(shown().challenge().date(), today());
    }

    private LegOwner owner() {
        Challenge challenge = shown().challenge();
        return new LegOwner(services, navigator, challenge, () -> reopen.accept(challenge.date()));
    }

    private Player person() {
        return services.household().player(shown().record().person());
    }

    private Day shown() {
        return Objects.requireNonNull(day.get());
    }

    private LocalDate today() {
        return LocalDate.now(clock);
    }

    private Words wordsOf(String game) {
        return services.preferences().wordings().of(game);
    }
}
