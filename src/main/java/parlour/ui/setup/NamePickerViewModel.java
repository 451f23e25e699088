package parlour.ui.setup;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.beans.value.WritableValue;
import javafx.collections.ObservableList;
import parlour.core.BadInput;
import parlour.core.Lineup;
import parlour.core.Names;
import parlour.core.Person;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.match.NameListener;
import parlour.ui.Household;
import parlour.ui.Settings;
import parlour.words.Words;

/** Chooses the players, for any game. It offers the people who have played, and knows them in any letter case. */
public final class NamePickerViewModel {
    private final GameContext context;

    /** What the settings for who is a computer begin with. */
    private final String prefix;

    private final Words words;
    private final Settings settings;
    private final Household household;
    private final List<SeatViewModel> seats = new ArrayList<>();
    private final StringBinding error;

    /** The computers that may take a seat in the place of a person. */
    private record Choices(List<Player> computers) {}

    private NamePickerViewModel(GameContext context, Choices... choices) {
        this(context, context.game(), choices);
    }

    private NamePickerViewModel(GameContext context, String prefix, Choices... choices) {
        this.context = context;
        this.prefix = prefix;
        words = context.words();
        settings = context.services().settings();
        household = context.services().household();
        for (Choices each : choices) {
            seats.add(recall(Seat.BOTH.get(seats.size()), each));
        }
        error = Bindings.createStringBinding(
                this::findError,
                seats.stream()
                        .flatMap(seat -> Stream.of(seat.nameProperty(), seat.kindProperty()))
                        .toArray(Observable[]::new));

        if (household.askedProperty().get()) {
            seatCurrentPerson();
        }
        household.currentProperty().subscribe((before, now) -> seatCurrentPerson());
        context.services().matches().listen(new NameListener() {
            @Override
            public void renamed(String from, String to) {
                Platform.runLater(() -> rename(from, to));
            }

            @Override
            public void allForgotten() {
                Platform.runLater(() -> forget());
            }
        });
    }

    /** For two seats, each of which takes a person or any of the computers. */
    public static NamePickerViewModel eitherSeat(GameContext context, List<Player> computers) {
        return new NamePickerViewModel(context, new Choices(computers), new Choices(computers));
    }

    /** For a person against another, or against one of the computers. */
    public static NamePickerViewModel against(GameContext context, List<Player> computers) {
        return new NamePickerViewModel(context, new Choices(List.of()), new Choices(computers));
    }

    public static NamePickerViewModel alone(GameContext context) {
        return new NamePickerViewModel(context, new Choices(List.of()));
    }

    /** A picker for a mode with other computers, or with none for one who plays alone. It shares this one's names. */
    public NamePickerViewModel forMode(String mode, List<Player> computers) {
        Choices either = new Choices(computers);
        NamePickerViewModel other = computers.isEmpty()
                ? new NamePickerViewModel(context, prefix + "." + mode, either)
                : new NamePickerViewModel(context, prefix + "." + mode, either, either);
        other.taken()
                .forEach(seat -> other.seat(seat)
                        .nameProperty()
                        .bindBidirectional(seat(seat).nameProperty()));
        return other;
    }

    /** Seats a computer that was chosen outside the lobby, for next time too. */
    public void keepOpponent(Seat seat, Player computer) {
        seat(seat).choose(computer.name());
        settings.put(kindKey(seat), seat(seat).kindProperty().get());
    }

    public SeatViewModel seat(Seat seat) {
        return seats.get(seat.number() - 1);
    }

    public ObservableList<Person> people() {
        return household.people();
    }

    /** Someone who is named in the other seat changes places. */
    public void seatPerson(Seat seat, String name) {
        if (!isForOne() && Names.same(seat(seat.other()).nameProperty().get(), name)) {
            seat(seat.other()).nameProperty().set(seat(seat).nameProperty().get());
        }
        seat(seat).choose(SeatViewModel.PERSON);
        seat(seat).nameProperty().set(name);
    }

    public Words words() {
        return words;
    }

    /** Empty while the players are good. */
    public StringBinding error() {
        return error;
    }

    boolean isForOne() {
        return seats.size() == 1;
    }

    public boolean canSwap() {
        return seats.size() == 2 && seat(Seat.ONE).kinds().equals(seat(Seat.TWO).kinds());
    }

    public void swap() {
        if (canSwap()) {
            exchange(seat(Seat.ONE).nameProperty(), seat(Seat.TWO).nameProperty());
            exchange(seat(Seat.ONE).kindProperty(), seat(Seat.TWO).kindProperty());
        }
    }

    public Lineup lineup() {
        Player first = seat(Seat.ONE).player(household);
        return seats.size() == 1
                ? Lineup.of(first)
                : Lineup.of(first, seat(Seat.TWO).player(household));
    }

    public void remember() {
        for (Seat seat : taken()) {
            SeatViewModel chosen = seat(seat);
            settings.put(kindKey(seat), chosen.kindProperty().get());
            if (chosen.isPerson()) {
                String name = chosen.player(household).name();
                chosen.nameProperty().set(name);
                settings.put(nameKey(seat), name);
                settings.put("player" + seat.number(), name);
            }
        }
        household.playing(
                personSeats().map(seat -> seat(seat).nameProperty().get()).toList());
    }

    /** A game not yet played starts with whoever last sat there in another. */
    private SeatViewModel recall(Seat seat, Choices choices) {
        String anywhere =
                settings.get("player" + seat.number(), words.say("player.usual", Integer.toString(seat.number())));
        if (seat == Seat.TWO && Names.same(anywhere, settings.get("player1", ""))) {
            anywhere = words.say("player.usual", Names.same(anywhere, words.say("player.usual", 2)) ? 1 : 2);
        }
        return new SeatViewModel(
                choices.computers(), settings.get(kindKey(seat), ""), settings.get(nameKey(seat), anywhere));
    }

    private void seatCurrentPerson() {
        String current = household.currentProperty().get();
        if (household.isNamed()
                && personSeats()
                        .noneMatch(seat -> Names.same(seat(seat).nameProperty().get(), current))) {
            personSeats().findFirst().ifPresent(seat -> seatPerson(seat, current));
        }
    }

    private Stream<Seat> personSeats() {
        return taken().stream().filter(seat -> seat(seat).isPerson());
    }

    private List<Seat> taken() {
        return Seat.BOTH.subList(0, seats.size());
    }

    private void forget() {

        for (Seat seat : taken()) {
            seat(seat).nameProperty().set(words.say("player.usual", Integer.toString(seat.number())));
            settings.remove(nameKey(seat));
            settings.remove("player" + seat.number());
        }
    }

    private void rename(String from, String to) {

        for (Seat seat : taken()) {
            if (Names.same(seat(seat).nameProperty().get(), from)) {
                seat(seat).nameProperty().set(to);
            }
            Stream.of(nameKey(seat), "player" + seat.number())
                    .filter(key -> Names.same(settings.get(key, ""), from))
                    .forEach(key -> settings.put(key, to));
        }
    }

    private String kindKey(Seat seat) {
        return prefix + ".kind" + seat.number();
    }

    private String nameKey(Seat seat) {
        return context.game() + ".player" + seat.number();
    }

    private String findError() {
        for (Seat seat : taken()) {
            Optional<BadInput> fault = seat(seat).fault();
            if (fault.isPresent()) {
                return words.say("picker.fault", words.name("role", seat), words.say(fault.get()));
            }
        }
        try {
            lineup();
            return "";
        } catch (BadInput fault) {
            return words.say(fault);
        }
    }

    private static <T> void exchange(WritableValue<T> first, WritableValue<T> second) {
        T held = first.getValue();
        first.setValue(second.getValue());
        second.setValue(held);
    }

    /** Leaves a lone person where they sit, with their opponent. Otherwise the computer takes the second seat. */
    public void seatOnePerson(String computer) {
        if (seat(Seat.ONE).isPerson() == seat(Seat.TWO).isPerson()) {
            seat(Seat.ONE).choose(SeatViewModel.PERSON);
            seat(Seat.TWO).choose(computer);
        }
        seatCurrentPerson();
    }

    public void seatTwoPeople() {
        seat(Seat.ONE).choose(SeatViewModel.PERSON);
        seat(Seat.TWO).choose(SeatViewModel.PERSON);
    }
}
