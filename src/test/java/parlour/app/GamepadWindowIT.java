package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.gamepad.PadControl.DOWN;
import static parlour.gamepad.PadControl.EAST;
import static parlour.gamepad.PadControl.LEFT_SHOULDER;
import static parlour.gamepad.PadControl.RIGHT;
import static parlour.gamepad.PadControl.SOUTH;
import static parlour.gamepad.PadControl.START;
import static parlour.gamepad.PadControl.WEST;

import java.time.Clock;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import parlour.core.Seat;
import parlour.gamepad.PadControl;
import parlour.gamepad.VirtualPad;
import parlour.games.pong.PongRules;
import parlour.games.pong.engine.Dim;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongSetup;
import parlour.match.Journal;
import parlour.match.Match;

/** Two of SDL's virtual pads, at the real window. */
class GamepadWindowIT extends WithWindow {
    private final VirtualPad one = new VirtualPad();
    private final VirtualPad two = new VirtualPad();

    @BeforeEach
    void connect() {
        driver().choose("Skip");
        driver().act(wiring()::connectDevices);
    }

    @AfterEach
    void unplug() {
        one.close();
        two.close();
    }

    @Test
    void twoSticksPlayPongAndUnpluggingOnePauses() {
        one.press(RIGHT, SOUTH);
        see("Player 1, press a button on your gamepad\\.");
        see("Start");
        one.tiltStick(-0.6);
        see("That gamepad plays for Player 1\\. Player 2, press.*");
        two.tiltStick(1);

        // With both bats driven away, every serve is a point.
        until(() -> stored.rounds().size() >= 2);
        two.close();
        see("Paused");
        one.tiltStick(0);
        one.press(DOWN, DOWN, DOWN, DOWN, DOWN, SOUTH);

        see("Resume");
        assertThat(batsHeights().get(0)).isLessThan(batsHeights().get(1) / 2);
    }

    @Test
    void eachPadThrowsForItsOwnPersonAndAShoulderButtonChangesSides() {
        one.press(DOWN, RIGHT, SOUTH);
        driver().find("TwoPlayerView");
        one.press(SOUTH);
        two.press(SOUTH, LEFT_SHOULDER);
        see("That gamepad plays for Player 1\\. LB takes.*");

        one.press(SOUTH);
        see("Waiting for Player 1.*");
        two.press(WEST);

        see("Stone blunts scissor\\. Player 2 .*");
        two.press(START);
        see("Resume");
    }

    @Test
    void inDiceAPadCannotRollForSomeoneWhoHasTheirOwn() {
        one.press(RIGHT, RIGHT, RIGHT, RIGHT, SOUTH);
        driver().find("PushView");
        one.press(SOUTH);
        two.press(SOUTH);
        boolean oneStarts = see("Next roll: .*").getText().endsWith("odd face");
        (oneStarts ? two : one).press(SOUTH, WEST, START);
        see("Resume");
        assertThat(stored.rounds()).isEmpty();

        driver().choose("Resume");
        driver().find("PushView");
        (oneStarts ? one : two).press(SOUTH);
        until(() -> stored.rounds().size() == 1);
    }

    @Test
    void eachSeatShowsWhatItsPersonIsHolding() {
        one.press(DOWN, RIGHT, SOUTH);
        driver().find("TwoPlayerView");
        one.press(SOUTH);
        see("X");
        driver().key(KeyCode.J);

        assertThat(onFx(() -> stage.getScene().getRoot().lookupAll(".own-keys .key-cap").stream()
                        .map(cap -> ((Label) cap).getText())
                        .toList()))
                .containsExactlyInAnyOrder("X", "A", "B", "J", "K", "L");
    }

    @Test
    void aStickHeldInThePauseMenuNeverMovesTheOtherBat() {
        one.press(RIGHT, SOUTH);
        see("Start");
        one.press(START);
        see("Paused");
        one.set(PadControl.UP, true);
        one.press(EAST);
        until(() -> !stored.rounds().isEmpty());
        one.press(START);
        see("Paused");
        driver().key(KeyCode.Q);
        see("Resume");

        assertThat(batsHeights().get(1))
                .isEqualTo(new PongEngine(PongSetup.plain(Mode.ARCADE, 11), 1)
                        .bat(Seat.TWO)
                        .at(Dim.Y, 1));
    }

    @Test
    void hintsFollowWhateverWasLastUsed() {
        driver().go("dice");
        one.press(DOWN);
        see("B");
        driver().key(KeyCode.UP);
        see("Esc");

        one.press(EAST);
        see("What shall we play\\?");
    }

    @Test
    void aNightIsPlayedFromItsBoard() {
        driver().go("night");
        typeInto((TextField) driver().find("#name"), "Ana\nBen\n");
        driver().press(".check-box.pong");
        driver().press(".check-box.dice");
        driver().choose("Start the night");
        see("Match 1 of \\d+");

        one.press(SOUTH);

        see("(Ana|Ben), press a button on your gamepad\\.");
        one.press(START);
        see("Match 1 of \\d+");
        see("X");

        // Past the end of the two tabs, to the menu beside them.
        driver().act(see("Matches")::requestFocus);
        one.press(RIGHT);
        until(() -> "changes".equals(stage.getScene().getFocusOwner().getId()));
    }

    @Test
    void peopleWhoHavePlayedJoinANightWithOnePressEach() {
        driver().act(() -> List.of("Ana", "Ben").forEach(wiring().services().household()::add));
        until(() -> wiring().services().household().people().size() == 2);
        driver().go("night");
        see("Ben");

        one.press(DOWN, SOUTH, SOUTH);

        see("3 matches, .*");
    }

    private List<Double> batsHeights() {
        wiring().services().matches().allSaved().join();
        PongEngine engine = Match.resume(
                        stored.matches.load(stored.list().get(0).id()).join(), Journal.NOWHERE, Clock.systemUTC())
                .as(PongRules.class)
                .engine();
        return Seat.BOTH.stream().map(seat -> engine.bat(seat).at(Dim.Y, 1)).toList();
    }
}
