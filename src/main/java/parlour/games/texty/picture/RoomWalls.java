package parlour.games.texty.picture;

import parlour.games.texty.engine.Sight;
import parlour.games.texty.engine.Way;
import parlour.games.texty.picture.Decor.Feature;

/**
 * The empty room in perspective, worked out dot by dot. Lengths are in dots as they appear on the far wall: {@code x}
 * from its middle, {@code y} down from eye level and {@code z} from it toward the player.
 */
final class RoomWalls {
    static final int EYE_LEVEL = 15;
    static final int TORCH_X = 12;

    private static final double HALF_WIDTH = 18;
    private static final double FLOOR = 12;
    private static final double CEILING = 12;
    private static final double DISTANCE = 44;
    private static final double SIDE_DOOR_Z = 12;
    private static final double DOOR_HALF = 5.5;
    private static final double ARCH_Y = -3;
    private static final int WOOD = 0xa06a38;
    private static final int IRON = 0x45424a;
    private static final int DAYLIGHT = 0xfff4c8;

    private final Sight sight;
    private final Decor decor;
    private final Way opening;
    private final double open;

    /** The door that lies {@code opening} stands {@code open}, from 0 to 1. */
    RoomWalls(Sight sight, Decor decor, Way opening, double open) {
        this.sight = sight;
        this.decor = decor;
        this.opening = opening;
        this.open = open;
    }

    int colourAt(int column, int row) {
        double across = column + 0.5 - RoomPicture.WIDTH / 2.0;
        double down = row + 0.5 - EYE_LEVEL;
        double side = Math.abs(across) / HALF_WIDTH;
        double level = Math.max(down / FLOOR, -down / CEILING);
        double scale = Math.max(1, Math.max(side, level));
        double x = across / scale;
        double y = down / scale;
        double z = DISTANCE * (1 - 1 / scale);
        double warm = torchlight(x, y, z);
        if (scale == 1) {
            return wall(Way.FORWARD, x, y, 0.36, warm);
        }
        if (side >= level) {
            return wall(x < 0 ? Way.LEFT : Way.RIGHT, z - SIDE_DOOR_Z, y, 0.22 + z / 150, warm * 0.8);
        }
        if (y < 0) {
            return Colours.lit(decor.stone(), z % 5 < 2 ? 0.1 : 0.17, warm * 0.25);
        }
        int floor = Colours.lit(floor(x, z), 0.3, warm * 0.9);
        boolean sunlit = sight.wayOut() && Math.abs(x) < DOOR_HALF + z / 6;
        return sunlit ? Colours.mix(floor, DAYLIGHT, Math.max(0, 0.55 - z / 42)) : floor;
    }

    private double torchlight(double x, double y, double z) {
        double around = (y + 4) * (y + 4) + z * z * 0.6;
        double left = decor.leftTorch() ? 1 / (1 + ((x + TORCH_X) * (x + TORCH_X) + around) / 55) : 0;
        double right = decor.rightTorch() ? 1 / (1 + ((x - TORCH_X) * (x - TORCH_X) + around) / 55) : 0;
        return 0.7 * (left + right);
    }

    /** {@code along} is measured from where this wall's door would be. */
    private int wall(Way way, double along, double y, double even, double warm) {
        double fromDoor = Math.hypot(along, Math.min(0, y - ARCH_Y));
        if (!sight.doors().contains(way) || fromDoor > DOOR_HALF + 1.4) {
            return Colours.lit(way == Way.FORWARD ? farWall(along, y) : bricks(along + 100, y), even, warm);
        }
        if (fromDoor > DOOR_HALF) {
            return Colours.lit(decor.stone(), even + 0.3 + 0.14 * decor.grain(along / 3, y / 2), warm);
        }
        double ajar = way == opening ? open : 0;
        if (way == Way.FORWARD && sight.wayOut()) {
            return outdoors(along, y, ajar);
        }
        // The leaf swings away about its hinge, so it narrows and darkens.
        double leaf = (along + DOOR_HALF) / Math.max(0.01, 1 - ajar);
        return leaf > 2 * DOOR_HALF + 0.01 ? 0x030305 : Colours.lit(door(leaf, y), (even + 0.3) * (1 - ajar / 2), warm);
    }

    private static int door(double leaf, double y) {
        if (leaf > 8 && leaf < 10 && y > 3 && y < 4.6) {
            return Colours.YELLOW;
        }
        if (Math.abs(y + 1.5) < 0.6 || Math.abs(y - 8.5) < 0.6) {
            return IRON;
        }
        return Colours.mix(WOOD, 0, (int) (leaf / 2) % 2 == 0 ? 0 : 0.22);
    }

    /** Sky and a hill, behind a portcullis that rises. */
    private static int outdoors(double along, double y, double raised) {
        if (y < FLOOR - 22 * raised && (Math.floorMod((int) Math.floor(along), 3) == 1 || Math.abs(y - 2.5) < 0.5)) {
            return IRON;
        }
        return y > 7 + Math.sin(along / 3) ? 0x86c95e : Colours.mix(0x8fd0ff, DAYLIGHT, (y + 9) / 16);
    }

    private int farWall(double x, double y) {
        double out = Math.abs(x);
        if (decor.feature() == Feature.BANNERS && out > 9 && out < 16 && y > 0 && y < 7 + Math.abs(out - 12.5)) {
            return Math.abs(out - 12.5) + Math.abs(y - 3.5) < 1.5 ? Colours.YELLOW : decor.cloth();
        }
        if (decor.feature() == Feature.PILLARS && out > (Math.abs(y) > 10 ? 14 : 15)) {
            return Colours.mix(decor.stone(), Colours.WHITE, 0.4 - Math.abs(out - 16.5) / 4);
        }
        return bricks(x, y);
    }

    private int bricks(double along, double y) {
        double course = (y + CEILING) / 3;
        double brick = along / 7 + Math.floor(course) % 2 / 2;
        if (decor.feature() == Feature.MOSS && decor.grain(along, y) * 0.8 + decor.grain(along / 3, 0) * 0.5 < y / 13) {
            return Colours.mix(0x5f9a50, decor.stone(), 0.6 * decor.grain(y, along));
        }
        boolean mortar = course % 1 > 0.67 || brick - Math.floor(brick) < 0.14;
        return Colours.mix(decor.stone(), 0, mortar ? 0.4 : 0.22 * decor.grain(brick, course));
    }

    private int floor(double x, double z) {
        if (decor.feature() == Feature.CARPET && Math.abs(x) < 6) {
            return Math.abs(x) > 5.1 ? 0xd0a850 : decor.cloth();
        }
        if (decor.feature() == Feature.PUDDLE && Math.hypot(x - 9, (z - 13) * 1.2) < 5.5) {
            return Colours.mix(0x4a86c8, Colours.WHITE, decor.grain(x / 2, z) > 0.8 ? 0.35 : 0);
        }
        boolean dark = Math.floorMod((int) (Math.floor(x / 6) + Math.floor(z / 6)), 2) == 0;
        return Colours.mix(decor.stone(), 0, (dark ? 0.28 : 0) + 0.12 * decor.grain(x / 6, z / 6));
    }
}
