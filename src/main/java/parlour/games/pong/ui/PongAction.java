package parlour.games.pong.ui;

/** What a person can do in Pong. */
enum PongAction {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    /** Sends the bat to a place, as a mouse does. The amount is in court units. */
    AIM_SIDEWAYS,
    AIM_DOWN,
    PAUSE,
    LEAVE
}
