package parlour.games.pong.ui;

import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseEvent;
import parlour.core.Seat;
import parlour.ui.input.SeatControls;

/** Turns the mouse's place over the court into a seat's actions. */
final class MouseInput {
    private MouseInput() {}

    static void connect(CourtCanvas court, SeatControls<PongAction> controls, Seat seat) {
        EventHandler<MouseEvent> aim = mouse -> {
            Point2D place = court.inCourt(mouse.getX(), mouse.getY());
            controls.act(seat, PongAction.AIM_SIDEWAYS, place.getX());
            controls.act(seat, PongAction.AIM_DOWN, place.getY());
        };
        court.setOnMouseMoved(aim);
        court.setOnMouseDragged(aim);
    }
}
