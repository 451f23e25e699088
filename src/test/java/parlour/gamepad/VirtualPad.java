package parlour.gamepad;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.JNI;

/** A gamepad that exists only inside SDL, which reports it as it would a real one. Closing unplugs it. */
public final class VirtualPad implements AutoCloseable {
    private static final Map<PadControl, Integer> BUTTONS = Map.ofEntries(
            Map.entry(PadControl.SOUTH, SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH),
            Map.entry(PadControl.EAST, SDLGamepad.SDL_GAMEPAD_BUTTON_EAST),
            Map.entry(PadControl.WEST, SDLGamepad.SDL_GAMEPAD_BUTTON_WEST),
            Map.entry(PadControl.NORTH, SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH),
            Map.entry(PadControl.LEFT_SHOULDER, SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_SHOULDER),
            Map.entry(PadControl.RIGHT_SHOULDER, SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER),
            Map.entry(PadControl.SELECT, SDLGamepad.SDL_GAMEPAD_BUTTON_BACK),
            Map.entry(PadControl.START, SDLGamepad.SDL_GAMEPAD_BUTTON_START),
            Map.entry(PadControl.UP, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP),
            Map.entry(PadControl.DOWN, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN),
            Map.entry(PadControl.LEFT, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT),
            Map.entry(PadControl.RIGHT, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT));

    static {
        // Never stopped, so that pads outlast each test's own start and stop of SDL.
        SDLInit.SDL_InitSubSystem(SDLInit.SDL_INIT_GAMEPAD);
    }

    private final int id;
    private final long handle;
    private boolean unplugged;

    public VirtualPad() {
        this(0, 0);
    }

    /** SDL tells a pad's make from its USB numbers. */
    public VirtualPad(int vendor, int product) {
        try (SDL_VirtualJoystickDesc description = SDL_VirtualJoystickDesc.calloc()) {
            description
                    .version(SDL_VirtualJoystickDesc.SIZEOF)
                    .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                    .vendor_id((short) vendor)
                    .product_id((short) product)
                    .naxes((short) SDLGamepad.SDL_GAMEPAD_AXIS_COUNT)
                    .nbuttons((short) (SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1));
            // LWJGL's own method refuses a description that has no callbacks.
            id = JNI.invokePI(description.address(), SDLJoystick.Functions.AttachVirtualJoystick);
        }
        handle = SDLJoystick.SDL_OpenJoystick(id);
    }

    /** Waits for whoever is polling SDL to see it. */
    public void set(PadControl button, boolean down) {
        SDLJoystick.SDL_SetJoystickVirtualButton(handle, BUTTONS.get(button), down);
        for (int waits = 0; SDLJoystick.SDL_GetJoystickButton(handle, BUTTONS.get(button)) != down; waits++) {
            assertThat(waits).as("someone polls SDL").isLessThan(10_000);
            LockSupport.parkNanos(2_000_000);
        }
    }

    public void press(PadControl... buttons) {
        for (PadControl button : buttons) {
            set(button, true);
            set(button, false);
        }
    }

    /** From -1, which is up, to 1. */
    public void tiltStick(double down) {
        SDLJoystick.SDL_SetJoystickVirtualAxis(
                handle, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, (short) (down * Short.MAX_VALUE));
    }

    @Override
    public void close() {
        if (!unplugged) {
            unplugged = true;
            SDLJoystick.SDL_CloseJoystick(handle);
            SDLJoystick.SDL_DetachVirtualJoystick(id);
        }
    }
}
