package parlour.games.pong.engine;

/** How a bat returns a ball outside Classic: the place on the bat aims it, and the bat's motion spins and drives it. */
final class Stroke {
    private Stroke() {}

    static void play(Bat bat, Ball ball, Tuning tuning, Handicap receiver) {
        int forward = Field.forward(bat.seat());
        int drive = Math.max(0, bat.speed(Dim.X) * forward) / 3;
        int pace = Math.min(tuning.topSpeed(), ball.pace() + tuning.speedUp() + drive);
        ball.launch(pace, forward, slope(bat, ball, Dim.Y, tuning), slope(bat, ball, Dim.Z, tuning));
        ball.flyAt(receiver.speedShare());
        for (Dim dim : Dim.ACROSS) {
            ball.spin(dim, bat.speed(dim) * tuning.spin() / Ball.WHOLE);
        }
        ball.countHit();
    }

    private static int slope(Bat bat, Ball ball, Dim dim, Tuning tuning) {
        int offCentre = (ball.at(dim) - bat.at(dim)) * Ball.WHOLE / (bat.half(dim) + ball.half(dim));
        // Gentle in the middle and sharp at the ends, so that a safe return is easy and an angle is a risk.
        int sharpness = (Ball.WHOLE + offCentre * offCentre / Ball.WHOLE) / 2;
        return offCentre * sharpness / Ball.WHOLE * tuning.edgeSlope() / Ball.WHOLE;
    }
}
