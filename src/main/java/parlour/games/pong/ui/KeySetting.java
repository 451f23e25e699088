package parlour.games.pong.ui;

import java.util.List;
import java.util.stream.Stream;
import parlour.core.Seat;

/** One of Pong's keys that the player can change: whose it is, what it does, and what it usually is. */
enum KeySetting {
    A_UP(Hand.A, PongAction.UP, "A"),
    A_DOWN(Hand.A, PongAction.DOWN, "Z"),
    B_UP(Hand.B, PongAction.UP, "J"),
    B_DOWN(Hand.B, PongAction.DOWN, "M"),
    A_FOUR_UP(Hand.A_FOUR_WAYS, PongAction.UP, "W"),
    A_FOUR_DOWN(Hand.A_FOUR_WAYS, PongAction.DOWN, "S"),
    A_LEFT(Hand.A_FOUR_WAYS, PongAction.LEFT, "A"),
    A_RIGHT(Hand.A_FOUR_WAYS, PongAction.RIGHT, "D"),
    B_FOUR_UP(Hand.B_FOUR_WAYS, PongAction.UP, "Up"),
    B_FOUR_DOWN(Hand.B_FOUR_WAYS, PongAction.DOWN, "Down"),
    B_LEFT(Hand.B_FOUR_WAYS, PongAction.LEFT, "Left"),
    B_RIGHT(Hand.B_FOUR_WAYS, PongAction.RIGHT, "Right"),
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
        /** For free bats and 3D. */
        A_FOUR_WAYS,
        B_FOUR_WAYS,
        /** A person who plays alone or against the computer, on either side. */
        LONE,
        ANYONE;

        static Hand of(Seat seat, boolean fourWays) {
            return fourWays ? seat.pick(A_FOUR_WAYS, B_FOUR_WAYS) : seat.pick(A, B);
        }

        List<KeySetting> keys() {
            return Stream.of(KeySetting.values())
                    .filter(key -> key.hand == this)
                    .toList();
        }

        /** Whether the two are ever needed at once, and so cannot share a key. */
        boolean playsBeside(Hand other) {
            List<Hand> both = List.of(this, other);
            return this == other
                    || both.contains(ANYONE)
                    || List.of(A, B).containsAll(both)
                    || List.of(A_FOUR_WAYS, B_FOUR_WAYS).containsAll(both);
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
