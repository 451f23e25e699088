package parlour.games.pong.engine;

/** A bat. Its speed is how far it really moved in the last tick. */
public final class Bat extends Body {}
