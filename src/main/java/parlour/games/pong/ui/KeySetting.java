package parlour.games.pong.ui;

import java.util.List;
import java.util.stream.Stream;
import parlour.core.Seat;

/** Something that a key can do in Pong, with its usual key. */
enum KeySetting {
    A_UP(Hand.A, 0, -1, "A"),
    A_DOWN(Hand.A, 0, 1, "Z"),
    A_LEFT(Hand.A, -1, 0, "X"),
    A_RIGHT(Hand.A, 1, 0, "C"),
    B_UP(Hand.B, 0, -1, "J"),
    B_DOWN(Hand.B, 0, 1, "M"),
    B_LEFT(Hand.B, -1, 0, "K"),
    B_RIGHT(Hand.B, 1, 0, "L"),
    LONE_UP(Hand.LONE, 0, -1, "Up"),
    LONE_DOWN(Hand.LONE, 0, 1, "Down"),
    LONE_LEFT(Hand.LONE, -1, 0, "Left"),
    LONE_RIGHT(Hand.LONE, 1, 0, "Right"),
    PAUSE(Hand.ANYONE, 0, 0, "P"),
    LEAVE(Hand.ANYONE, 0, 0, "Q");

    /** Whose keys these are. */
    enum Hand {
        A,
        B,
        /** A person who plays the computer, on either side. */
        LONE,
        ANYONE;

        static Hand of(Seat seat) {
            return seat.pick(A, B);
        }

        List<KeySetting> actions() {
            return Stream.of(KeySetting.values())
                    .filter(action -> action.hand == this)
                    .toList();
        }
    }

    final Hand hand;
    final int dx;
    final int dy;
    final String usualKey;

    KeySetting(Hand hand, int dx, int dy, String usualKey) {
        this.hand = hand;
        this.dx = dx;
        this.dy = dy;
        this.usualKey = usualKey;
    }
}
