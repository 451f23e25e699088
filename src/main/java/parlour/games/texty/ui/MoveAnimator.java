package parlour.games.texty.ui;

import java.util.function.Supplier;
import parlour.core.Event;
import parlour.games.texty.engine.Sight;
import parlour.games.texty.engine.TextyEvent;
import parlour.games.texty.engine.Way;
import parlour.games.texty.picture.Colours;
import parlour.games.texty.picture.Grid;
import parlour.games.texty.picture.Pose;
import parlour.games.texty.picture.RoomPicture;
import parlour.ui.Preferences;

/** Turns each event into frames and sounds. With motion reduced there are only the sounds. */
final class MoveAnimator {
    private static final int DOOR_FRAMES = 6;
    private static final int FALL_FRAMES = 6;
    private static final int END_FRAMES = 10;

    private final FrameQueue frames;
    private final Preferences preferences;

    MoveAnimator(FrameQueue frames, Preferences preferences) {
        this.frames = frames;
        this.preferences = preferences;
    }

    /** {@code before} and {@code after} are the room on either side of the move. */
    void animate(Event event, RoomPicture before, RoomPicture after) {
        // A blow is shown with the strength that it left, unless the foe or the player is gone.
        RoomPicture fight = after.sight().room() == before.sight().room()
                        && after.sight().occupant().isPresent()
                ? after
                : before;
        if (event instanceof TextyEvent.Walked walked) {
            walk(walked.way(), before, after);
        } else if (event instanceof TextyEvent.Struck struck) {
            strike(struck.damage() > 0, fight);
        } else if (event instanceof TextyEvent.Wounded wounded) {
            wound(wounded, fight);
        } else if (event instanceof TextyEvent.Overcame overcame) {
            fall(overcame.who(), before, after);
        } else if (event instanceof TextyEvent.Mocked) {
            frames.add(TextySounds.MOCKED);
            shake(fight, 0);
        } else if (event instanceof TextyEvent.RanOff ran) {
            fall(ran.foe(), before, after);
        } else if (event instanceof TextyEvent.Ended ended) {
            end(ended.escaped(), after);
        } else {
            glowOrSound(event, fight);
        }
    }

    private void glowOrSound(Event event, RoomPicture room) {
        if (event instanceof TextyEvent.WoundUp || event instanceof TextyEvent.Stole) {
            frames.add(TextySounds.GROWL);
        } else if (event instanceof TextyEvent.GaveUp || event instanceof TextyEvent.Harmed) {
            frames.add(TextySounds.HURT);
            glow(room, Colours.RED, 0.2);
        } else if (event instanceof TextyEvent.Changed) {
            frames.add(TextySounds.GROWL);
            glow(room, Colours.MAGENTA, 0.4);
        } else if (event instanceof TextyEvent.Countered) {
            frames.add(TextySounds.SOLVED);
            shake(room, 0.4);
        } else if (event instanceof TextyEvent.Gained) {
            frames.add(TextySounds.GAINED);
        } else if (event instanceof TextyEvent.Healed) {
            frames.add(TextySounds.HEALED);
            glow(room, Colours.GREEN, 0.2);
        }
    }

    private void end(boolean escaped, RoomPicture room) {
        if (escaped) {
            frames.add(TextySounds.DOOR);
        }
        for (int i = 1; i <= END_FRAMES; i++) {
            double share = (double) i / END_FRAMES;
            frame(
                    60,
                    () -> escaped
                            ? room.opening(Way.FORWARD, share).tinted(Colours.YELLOW, 0.5 * share * share)
                            : room.draw(0, Pose.IDLE).tinted(Colours.BLACK, share));
        }
    }

    private void walk(Way way, RoomPicture from, RoomPicture to) {
        frames.add(TextySounds.DOOR);
        for (int i = 1; i <= DOOR_FRAMES; i++) {
            double share = (double) i / DOOR_FRAMES;
            frame(way == Way.BACK ? 30 : 55, () -> from.opening(way, share).tinted(Colours.BLACK, Math.pow(share, 5)));
        }
        frame(50, () -> to.draw(0, Pose.IDLE).tinted(Colours.BLACK, 0.7));
        frame(50, () -> to.draw(0, Pose.IDLE).tinted(Colours.BLACK, 0.35));
    }

    private void strike(boolean hurts, RoomPicture room) {
        frames.add(hurts ? TextySounds.HIT : TextySounds.CLANG);
        shake(room, hurts ? 0.8 : 0);
    }

    private void shake(RoomPicture room, double flash) {
        frame(70, () -> room.draw(0, new Pose(2, flash, 0)));
        frame(60, () -> room.draw(0, new Pose(-1, flash / 2, 0)));
        frame(60, () -> room.draw(0, new Pose(1, 0, 0)));
        frame(60, () -> room.draw(0, Pose.IDLE));
    }

    private void wound(TextyEvent.Wounded blow, RoomPicture room) {
        if (blow.blocked()) {
            frames.add(TextySounds.CLANG);
            glow(room, Colours.BLUE, 0.2);
        } else {
            frames.add(blow.heavy() ? TextySounds.CRUSHED : TextySounds.HURT);
            glow(room, Colours.RED, blow.heavy() ? 0.45 : 0.2);
        }
    }

    private void glow(RoomPicture room, int colour, double strength) {
        for (int i = 1; i <= 3; i++) {
            double share = strength / i;
            frame(70, () -> room.draw(0, Pose.IDLE).tinted(colour, share));
        }
    }

    private void fall(Sight.Occupant who, RoomPicture before, RoomPicture after) {
        if (who instanceof Sight.Foe) {
            frames.add(TextySounds.FALL);
        } else {
            frames.add(who instanceof Sight.Lock ? TextySounds.UNLOCKED : TextySounds.SOLVED);
        }
        RoomPicture room = after.sight().room() == before.sight().room() ? before : after;
        RoomPicture falling = room.with(who instanceof Sight.Foe foe ? foe.fallen() : who);
        for (int i = 0; i < FALL_FRAMES; i++) {
            Pose pose = new Pose(0, 0, (double) i / FALL_FRAMES);
            frame(65, () -> falling.draw(0, pose));
        }
    }

    private void frame(int millis, Supplier<Grid> picture) {
        if (!preferences.reducedMotion()) {
            frames.add(millis, picture);
        }
    }
}
