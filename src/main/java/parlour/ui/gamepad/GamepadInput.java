package parlour.ui.gamepad;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Subscription;
import parlour.core.Lineup;
import parlour.core.Seat;
import parlour.gamepad.Pad;
import parlour.gamepad.PadControl;
import parlour.gamepad.PadListener;
import parlour.ui.Screen;
import parlour.ui.Services;
import parlour.ui.input.KeyBinding;
import parlour.ui.input.PadsInUse;
import parlour.words.Words;

/** Turns what gamepads do into the actions of the window's bindings, and outside play into moves through its menus. */
public final class GamepadInput implements PadListener {
    /** How far a stick must go to count in a menu. */
    private static final double FIRM = 0.5;

    private static final int MILLIS_BEFORE_REPEAT = 450;
    private static final int MILLIS_BETWEEN_REPEATS = 130;

    /** One roll too many must not press Rematch, so for this long after play, buttons do nothing in menus. */
    private static final int MILLIS_OF_REST = 1_000;

    private final Scene scene;
    private final Supplier<Optional<Screen>> screen;
    private final Supplier<List<KeyBinding>> bindings;
    private final Services services;
    private final Words words = Words.shared();
    private final PadSeats seats = new PadSeats();
    private final PadMenus menus = new PadMenus();
    private final Set<Pad> used = new HashSet<>();

    /** For each control that is down, what hears how far it is pushed until it is let go. */
    private final Map<Press, DoubleConsumer> down = new HashMap<>();

    private Subscription repeating = Subscription.EMPTY;
    private Subscription resting = Subscription.EMPTY;
    private boolean justPlayed;
    private Optional<Pad> latest = Optional.empty();

    private record Press(Pad pad, PadControl control) {}

    /** The screen and its bindings are asked for at each press. */
    public GamepadInput(
            Scene scene, Supplier<Optional<Screen>> screen, Supplier<List<KeyBinding>> bindings, Services services) {
        this.scene = scene;
        this.screen = screen;
        this.bindings = bindings;
        this.services = services;
        Stream.of(KeyEvent.KEY_PRESSED, MouseEvent.MOUSE_PRESSED)
                .forEach(type -> scene.addEventFilter(type, event -> {
                    // One person may be at the keyboard while the other has a pad.
                    if (latest.isPresent() && !menus.isSendingKey() && !(isInPlay() && hasSeatedPad())) {
                        showHints(Optional.empty());
                    }
                }));
    }

    /** Lets go of what was held on the last screen, and asks the new one's players to take their seats. */
    public void screenChanged() {
        showHints(latest);
        down.replaceAll((press, action) -> press.control().isDirection() ? amount -> {} : action);
        repeating.unsubscribe();
        twoPeople()
                .filter(lineup -> latest.isPresent())
                .flatMap(this::invitation)
                .ifPresent(services::confirm);
    }

    @Override
    public void pluggedIn(Pad pad) {
        seats.pluggedIn(pad);
    }

    @Override
    public void unplugged(Pad pad) {
        Stream.of(PadControl.values()).forEach(control -> changed(pad, control, 0));
        seats.unplugged(pad);
        if (used.remove(pad)) {
            showHints(used.stream().findAny());
            screen.get().ifPresent(Screen::focusLost);
            services.confirm(words.say("pad.unplugged"));
        }
    }

    @Override
    public void changed(Pad pad, PadControl control, double amount) {
        Press press = new Press(pad, control);
        DoubleConsumer held = amount > 0 ? down.get(press) : down.remove(press);
        if (held != null) {
            held.accept(amount);
        } else if (amount > 0) {
            focusedScene().ifPresent(front -> pressed(press, amount, front));
        }
    }

    private void pressed(Press press, double amount, Scene front) {
        List<KeyBinding> working = front.equals(scene) ? working() : List.of();
        boolean inPlay = front.equals(scene) && isInPlay();
        List<KeyBinding> bound = working.stream()
                .filter(binding -> binding.takes(press.control()))
                .toList();
        if (bound.isEmpty() && amount < FIRM) {
            return;
        }
        used.add(press.pad());
        boolean seated = inPlay && takesSeat(press);
        // In play the hints stay as they are, or pads of two makes would change them at each press.
        showHints(latest.filter(shown -> inPlay).or(() -> Optional.of(press.pad())));
        if (seated && !press.control().isDirection()) {
            return;
        }
        Optional<KeyBinding> binding = bindingFor(press.pad(), bound);
        if (binding.isPresent()) {
            down.put(press, binding.get()::send);
            startResting(binding.get().seat().isPresent());
            binding.get().send(amount);
        } else if (!inPlay) {
            workMenu(press, front);
        }
    }

    /** Of two people, a pad's first press takes a free seat, and a shoulder button takes the one on its side. */
    private boolean takesSeat(Press press) {
        Lineup lineup = twoPeople().orElse(null);
        if (lineup == null || press.control() == PadControl.START || press.control() == PadControl.SELECT) {
            return false;
        }
        Optional<Seat> wanted = switch (press.control()) {
            case LEFT_SHOULDER -> Optional.of(Seat.ONE);
            case RIGHT_SHOULDER -> Optional.of(Seat.TWO);
            default ->
                seats.nextToFill(lineup)
                        .filter(free -> seats.seatOf(press.pad(), lineup).isEmpty());
        };
        wanted.ifPresent(seat -> {
            if (seats.seatOf(press.pad(), lineup).equals(Optional.of(seat.other()))) {
                // No one should find themselves at the other bat in the middle of a rally.
                screen.get().ifPresent(Screen::focusLost);
            }
            seats.take(press.pad(), seat, lineup);
            services.confirm(words.say(
                    "pad.seated",
                    lineup.name(seat),
                    invitation(lineup)
                            .orElseGet(() -> words.say(
                                    "pad.sides",
                                    press.pad().legendOf(PadControl.LEFT_SHOULDER),
                                    press.pad().legendOf(PadControl.RIGHT_SHOULDER)))));
        });
        return wanted.isPresent();
    }

    /** A pad plays its own seat. In a game of turns it also plays a seat that has no pad, so one can be passed around. */
    private Optional<KeyBinding> bindingFor(Pad pad, List<KeyBinding> bound) {
        Lineup lineup = twoPeople().orElse(null);
        if (lineup == null || bound.stream().allMatch(binding -> binding.seat().isEmpty())) {
            return bound.stream().findFirst();
        }
        Optional<Seat> own = seats.seatOf(pad, lineup);
        return bound.stream()
                .filter(binding -> own.isPresent() && binding.seat().equals(own))
                .findFirst()
                .or(() -> bound.stream()
                        .filter(binding -> binding.seat()
                                .filter(seat -> seats.isFree(seat, lineup))
                                .isPresent())
                        .findFirst());
    }

    private void workMenu(Press press, Scene front) {
        if (press.control().isDirection()) {
            down.put(press, amount -> {
                if (amount < FIRM / 2) {
                    repeating.unsubscribe();
                    down.remove(press);
                }
            });
            repeatAfter(MILLIS_BEFORE_REPEAT, press, front);
        } else if (justPlayed) {
            return;
        }
        menus.press(press.control(), front);
    }

    private void repeatAfter(int millis, Press press, Scene front) {
        repeating.unsubscribe();
        repeating = services.scheduler().after(millis, () -> {
            if (focusedScene().filter(front::equals).isPresent() && !isInPlay()) {
                repeatAfter(MILLIS_BETWEEN_REPEATS, press, front);
                menus.press(press.control(), front);
            } else {
                down.remove(press);
            }
        });
    }

    private void startResting(boolean played) {
        repeating.unsubscribe();
        resting.unsubscribe();
        justPlayed = played;
        resting = services.scheduler().after(MILLIS_OF_REST, () -> justPlayed = false);
    }

    private List<KeyBinding> working() {
        return PadMenus.listIsOpen()
                ? List.of()
                : bindings.get().stream().filter(KeyBinding::worksOnPad).toList();
    }

    private boolean isInPlay() {
        return working().stream().anyMatch(binding -> binding.seat().isPresent());
    }

    private boolean hasSeatedPad() {
        return PadsInUse.in(scene).seats().values().stream().anyMatch(Optional::isPresent);
    }

    private void showHints(Optional<Pad> pad) {
        latest = pad;
        new PadsInUse(pad, twoPeople().map(seats::pads).orElse(Map.of())).showIn(scene);
    }

    private Optional<String> invitation(Lineup lineup) {
        return seats.nextToFill(lineup).map(seat -> words.say("pad.invite", lineup.name(seat)));
    }

    private Optional<Lineup> twoPeople() {
        return screen.get()
                .flatMap(Screen::lineup)
                .filter(lineup -> lineup.people().size() == 2);
    }

    /** The window's or a dialog's. Empty while the player is in another program, which may be using the pad. */
    private static Optional<Scene> focusedScene() {
        return Window.getWindows().stream()
                .filter(window -> window instanceof Stage && window.isFocused())
                .reduce((under, over) -> over)
                .map(Window::getScene);
    }
}
