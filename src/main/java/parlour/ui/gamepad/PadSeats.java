package parlour.ui.gamepad;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import parlour.core.Lineup;
import parlour.core.Seat;
import parlour.gamepad.Pad;

/** Whose each gamepad is, for matches between two people. A pad stays with its person from match to match. */
final class PadSeats {
    private final Set<Pad> pluggedIn = new LinkedHashSet<>();
    private final Map<Pad, String> holders = new HashMap<>();

    void pluggedIn(Pad pad) {
        pluggedIn.add(pad);
    }

    void unplugged(Pad pad) {
        pluggedIn.remove(pad);
        holders.remove(pad);
    }

    Optional<Seat> seatOf(Pad pad, Lineup lineup) {
        return lineup.people().stream()
                .filter(seat -> lineup.name(seat).equals(holders.get(pad)))
                .findFirst();
    }

    Map<Seat, Optional<Pad>> pads(Lineup lineup) {
        return lineup.people().stream()
                .collect(Collectors.toMap(
                        seat -> seat,
                        seat -> pluggedIn.stream()
                                .filter(pad -> lineup.name(seat).equals(holders.get(pad)))
                                .findFirst()));
    }

    boolean isFree(Seat seat, Lineup lineup) {
        return !holders.containsValue(lineup.name(seat));
    }

    /** The seat that the next pad will take, if there is a pad left to take it. */
    Optional<Seat> nextToFill(Lineup lineup) {
        boolean padLeft = pluggedIn.stream().anyMatch(pad -> seatOf(pad, lineup).isEmpty());
        return lineup.people().stream()
                .filter(seat -> padLeft && isFree(seat, lineup))
                .findFirst();
    }

    /** Another pad that has the seat moves to the other one, if that is free. */
    void take(Pad pad, Seat seat, Lineup lineup) {
        holders.remove(pad);
        if (!isFree(seat.other(), lineup)) {
            holders.values().remove(lineup.name(seat));
        }
        holders.replaceAll((other, name) -> name.equals(lineup.name(seat)) ? lineup.name(seat.other()) : name);
        holders.put(pad, lineup.name(seat));
    }
}
