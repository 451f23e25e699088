package parlour.night.ui;

import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import parlour.core.BadInput;
import parlour.core.Names;
import parlour.core.Person;
import parlour.core.Seeds;
import parlour.night.Entrant;
import parlour.night.MatchLengths;
import parlour.night.Night;
import parlour.night.NightFormat;
import parlour.night.Nights;
import parlour.presets.NightMode;
import parlour.presets.Strength;
import parlour.ui.Household;
import parlour.ui.Services;
import parlour.ui.Settings;
import parlour.words.Words;

/** Who is here, what they will play and for how long. */
final class NightSetupViewModel {
    static final List<Integer> MINUTES = List.of(15, 30, 60, 90, 120);

    private static final String FORMAT = "night.format";
    private static final String TIME = "night.minutes";

    private final Services services;
    private final NightWords text;
    private final Words words;
    private final Nights nights;
    private final Clock clock;
    private final Consumer<Night> begin;
    private final ObservableList<Entrant> entrants = FXCollections.observableArrayList();
    private final FilteredList<Person> absent;
    private final List<GameChoiceViewModel> games;
    private final ObjectProperty<NightFormat> format;
    private final ObjectProperty<Integer> minutes;
    private final StringProperty typed = new SimpleStringProperty("");
    private final StringProperty seed = new SimpleStringProperty("");
    private final StringProperty error = new SimpleStringProperty("");
    private final ObjectBinding<Optional<MatchLengths>> lengths;

    NightSetupViewModel(Services services, Nights nights, Clock clock, Consumer<Night> begin) {
        this.services = services;
        this.nights = nights;
        this.clock = clock;
        this.begin = begin;
        text = new NightWords(services.preferences().wordings());
        words = text.words();
        Settings settings = services.settings();
        games = nights.presets().games().stream()
                .map(game -> new GameChoiceViewModel(game, settings))
                .toList();
        format = new SimpleObjectProperty<>(settings.get(FORMAT, NightFormat.LEAGUE));
        minutes = new SimpleObjectProperty<>(MINUTES.stream()
                .filter(offered -> offered.toString().equals(settings.get(TIME, "")))
                .findFirst()
                .orElse(60));
        absent = new FilteredList<>(services.household().people());
        entrants.subscribe(() -> absent.setPredicate(
                person -> entrants.stream().noneMatch(here -> Names.same(here.name(), person.name()))));
        if (services.household().isNamed()) {
            entrants.add(Entrant.person(services.household().current().name()));
        }
        List<Observable> choices = new ArrayList<>(List.of(entrants, format, minutes));
        games.forEach(game -> choices.addAll(List.of(game.playedProperty(), game.modeProperty())));
        lengths = Bindings.createObjectBinding(this::fit, choices.toArray(Observable[]::new));
        typed.subscribe(now -> error.set(""));
    }

    Household household() {
        return services.household();
    }

    NightWords text() {
        return text;
    }

    String modeName(NightMode mode) {
        return text.wordings().of(mode.game()).say("night." + mode.id());
    }

    ObservableList<Entrant> entrants() {
        return entrants;
    }

    /** The known people who have not been added. */
    ObservableList<Person> absent() {
        return absent;
    }

    List<GameChoiceViewModel> games() {
        return games;
    }

    ObjectProperty<NightFormat> formatProperty() {
        return format;
    }

    ObjectProperty<Integer> minutesProperty() {
        return minutes;
    }

    StringProperty typedProperty() {
        return typed;
    }

    StringProperty seedProperty() {
        return seed;
    }

    /** Why the last one could not be added. */
    ObservableValue<String> error() {
        return error;
    }

    ObservableValue<Boolean> canStart() {
        return lengths.map(Optional::isPresent);
    }

    /** How long the night will be, or what it still lacks. */
    ObservableValue<String> plan() {
        return lengths.map(fitted -> fitted.map(plan -> words.say(
                        plan.minutes() > minutes.get() ? "night.plan.long" : "night.plan",
                        plan.fixtures(),
                        plan.minutes()))
                .orElseGet(() -> words.say(entrants.size() < Entrant.FEWEST ? "night.nobody" : "bad.night.noGames")));
    }

    /** The length that a game has been given, or an empty string while it has none. */
    ObservableValue<String> lengthOf(GameChoiceViewModel choice) {
        return lengths.map(fitted -> fitted.stream()
                .flatMap(plan -> plan.games().stream())
                .filter(game -> game.game().equals(choice.game()))
                .findFirst()
                .map(game -> {
                    Words own = text.wordings().of(game.game());
                    String ofMode = "night.length." + game.mode();
                    return own.say(own.containsKey(ofMode) ? ofMode : "night.length", game.length());
                })
                .orElse(""));
    }

    void addTyped() {
        if (add(() -> Entrant.person(household().player(typed.get()).name()))) {
            typed.set("");
        }
    }

    void addPerson(String name) {
        add(() -> Entrant.person(name));
    }

    void addComputer(Strength strength) {
        add(() -> text.computer(strength, entrants));
    }

    void remove(Entrant entrant) {
        entrants.remove(entrant);
        error.set("");
    }

    /** A name that was typed and not yet added is meant to play too. */
    void start() {
        if (!typed.get().isBlank()) {
            addTyped();
        }
        lengths.get().filter(plan -> typed.get().isBlank()).ifPresent(plan -> {
            services.settings().put(FORMAT, format.get().name());
            services.settings().put(TIME, minutes.get().toString());
            games.forEach(GameChoiceViewModel::remember);
            entrants.stream()
                    .filter(entrant -> !entrant.computer())
                    .forEach(person -> household().add(person.name()));
            long drawn = seed.get().isBlank() ? services.freshSeed() : Seeds.of(seed.get());
            Night night = Night.draw(LocalDate.now(clock), format.get(), entrants, plan.games(), drawn);
            services.tasks().run(nights.save(night)::join, saved -> {}, services.notices()::refusal);
            begin.accept(night);
        });
    }

    private boolean add(Supplier<Entrant> newcomer) {
        try {
            Entrant added = newcomer.get();
            if (!entrants.isEmpty()) {
                Entrant.checked(
                        Stream.concat(entrants.stream(), Stream.of(added)).toList());
            }
            entrants.add(added);
            error.set("");
            return true;
        } catch (BadInput fault) {
            error.set(words.say(fault));
            return false;
        }
    }

    private Optional<MatchLengths> fit() {
        List<NightMode> modes = games.stream()
                .filter(game -> game.playedProperty().get())
                .map(game -> game.modeProperty().get())
                .toList();
        return entrants.size() < Entrant.FEWEST || modes.isEmpty()
                ? Optional.empty()
                : Optional.of(MatchLengths.fit(format.get(), entrants, modes, minutes.get()));
    }
}
