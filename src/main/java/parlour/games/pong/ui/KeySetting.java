package parlour.games.pong.ui;

import java.util.List;
import java.util.stream.Stream;
import parlour.core.Seat;

/** One of Pong's keys that the player can change: whose it is, what it does, and what it usually is. */
enum KeySetting {
    A_UP(Hand.A, PongAction.UP, "A"),
    A_DOWN(Hand.A, PongAction.DOWN, "Z"),
    A_LEFT(Hand.A, PongAction.LEFT, "X"),
    A_RIGHT(Hand.A, PongAction.RIGHT, "C"),
    B_UP(Hand.B, PongAction.UP, "J"),
    B_DOWN(Hand.B, PongAction.DOWN, "M"),
    B_LEFT(Hand.B, PongAction.LEFT, "K"),
    B_RIGHT(Hand.B, PongAction.RIGHT, "L"),
    LONE_UP(Hand.LONE, PongAction.UP, "Up"),
    LONE_DOWN(Hand.LONE, PongAction.DOWN, "Down"),
    LONE_LEFT(Hand.LONE, PongAction.LEFT, "Left"),
    LONE_RIGHT(Hand.LONE, PongAction.RIGHT, "Right"),
    PAUSE(Hand.ANYONE, PongAction.PAUSE, "P"),
    LEAVE(Hand.ANYONE, PongAction.LEAVE, "Q");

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

        List<KeySetting> keys() {
            return Stream.of(KeySetting.values())
                    .filter(key -> key.hand == this)
                    .toList();
        }
    }

    final Hand hand;
    final PongAction action;
    final String usualKey;

    KeySetting(Hand hand, PongAction action, String usualKey) {
        this.hand = hand;
        this.action = action;
        this.usualKey = usualKey;
    }
}
