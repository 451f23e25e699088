package parlour.games.pong.ui;

import java.util.List;
import parlour.games.pong.engine.PongEvent;
import parlour.games.pong.ui.paint.CourtState;

/**
 * What to draw next.
 *
 * @param seconds how far trails and sparks have moved on since the last frame
 * @param events those since the last frame that should throw sparks
 * @param jumped whether it does not follow from the last frame
 */
record CourtFrame(CourtState court, double seconds, List<PongEvent> events, boolean jumped) {}
