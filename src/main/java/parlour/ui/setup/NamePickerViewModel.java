package parlour.ui.setup;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.beans.value.WritableValue;
import javafx.collections.ObservableList;
import parlour.core.BadInput;
import parlour.core.Lineup;
import parlour.core.Names;
import parlour.core.Seat;
import parlour.ui.Settings;
import parlour.words.Words;

/** Chooses both players, for any game. It offers the people who have played, and knows them in any letter case. */
public final class NamePickerViewModel {
    private final String game;
    private final Words words;
    private final Settings settings;
    private final ObservableList<String> people;
    private final SeatViewModel one;
    private final SeatViewModel two;
    private final StringBinding error;

    /** Each list holds who may take that seat, the usual choice first; see {@link SeatViewModel#PERSON}. */
    public NamePickerViewModel(Venue venue, List<String> kindsOfOne, List<String> kindsOfTwo) {
        game = venue.game();
        words = venue.words();
        settings = venue.services().settings();
        people = venue.people();
        one = recall(Seat.ONE, kindsOfOne);
        two = recall(Seat.TWO, kindsOfTwo);
        error = Bindings.createStringBinding(
                this::findError, one.nameProperty(), one.kindProperty(), two.nameProperty(), two.kindProperty());
        venue.services().matches().onRenamed((from, to) -> venue.services().fx().execute(() -> renamed(from, to)));
    }

    public SeatViewModel seat(Seat seat) {
        return seat.pick(one, two);
    }

    public ObservableList<String> people() {
        return people;
    }

    public Words words() {
        return words;
    }

    /** Empty while the players are good. */
    public StringBinding error() {
        return error;
    }

    public boolean canSwap() {
        return Set.copyOf(one.kinds()).equals(Set.copyOf(two.kinds()));
    }

    public void swap() {
        if (canSwap()) {
            exchange(one.nameProperty(), two.nameProperty());
            exchange(one.kindProperty(), two.kindProperty());
        }
    }

    public Lineup lineup() {
        return Lineup.of(one.player(people), two.player(people));
    }

    public void remember() {
        for (Seat seat : Seat.values()) {
            SeatViewModel chosen = seat(seat);
            settings.put(key("kind", seat), chosen.kindProperty().get());
            if (chosen.isPerson()) {
                String name = chosen.player(people).name();
                chosen.nameProperty().set(name);
                settings.put(key("player", seat), name);
                settings.put("player" + seat.number(), name);
            }
        }
    }

    /** A game not yet played starts with whoever last sat there in another. */
    private SeatViewModel recall(Seat seat, List<String> kinds) {
        String anywhere = settings.get("player" + seat.number(), words.say("player.usual", seat.number()));
        if (seat == Seat.TWO && Names.same(anywhere, settings.get("player1", ""))) {
            anywhere = words.say("player.usual", Names.same(anywhere, words.say("player.usual", 2)) ? 1 : 2);
        }
        return new SeatViewModel(
                kinds, settings.get(key("kind", seat), ""), settings.get(key("player", seat), anywhere));
    }

    private void renamed(String from, String to) {
        for (Seat seat : Seat.values()) {
            if (Names.same(seat(seat).nameProperty().get(), from)) {
                seat(seat).nameProperty().set(to);
            }
            Stream.of(key("player", seat), "player" + seat.number())
                    .filter(key -> Names.same(settings.get(key, ""), from))
                    .forEach(key -> settings.put(key, to));
        }
    }

    private String key(String what, Seat seat) {
        return game + "." + what + seat.number();
    }

    private String findError() {
        for (Seat seat : Seat.values()) {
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
        if (one.isPerson() == two.isPerson()) {
            one.choose(SeatViewModel.PERSON);
            two.choose(computer);
        }
    }

    public void seatTwoPeople() {
        one.choose(SeatViewModel.PERSON);
        two.choose(SeatViewModel.PERSON);
    }
}
