package parlour.games.texty.picture;

import java.util.ArrayList;
import java.util.List;
import parlour.core.Rng;

/** The title's blocks, which bounce off the edges and each other until the white ones are gathered into a word. */
public final class TitleBlocks {
    private static final List<String> WORD = List.of(
            "######..##.......####...##..##",
            "##...##.##......##..##..##..##",
            "##...##.##......##..##...####.",
            "######..##......######....##..",
            "##......##......##..##....##..",
            "##......##......##..##....##..",
            "##......######..##..##....##..");
    private static final int COLOURED = 18;
    private static final double PULL = 0.24;

    /** A block is a square, two cells wide, and its place is counted in such squares. */
    private static final class Block {
        int colour = Colours.WHITE;
        int homeX;
        int homeY;
        double x;
        double y;
        double speedX;
        double speedY;
    }

    private final List<Block> blocks = new ArrayList<>();
    private final Rng chance;
    private final int width;
    private final int height;
    private boolean gathered;

    public TitleBlocks(int columns, int rows, long seed) {
        width = columns / 2;
        height = rows;
        chance = Rng.stream(seed, "title");
        for (int y = 0; y < WORD.size(); y++) {
            String row = WORD.get(y);
            for (int x = row.indexOf('#'); x >= 0; x = row.indexOf('#', x + 1)) {
                Block block = add();
                block.homeX = (width - row.length()) / 2 + x;
                block.homeY = (height - WORD.size()) / 2 + y;
            }
        }
        for (int i = 0; i < COLOURED; i++) {
            add().colour = Colours.console(9 + i % 6);
        }
    }

    public boolean gathered() {
        return gathered;
    }

    public void gather() {
        gathered = true;
    }

    public void scatter() {
        gathered = false;
        blocks.forEach(this::fling);
    }

    /** Runs on until the blocks have gathered or spread, for a player who wants no motion. */
    public void settle() {
        for (int i = 0; i < 90; i++) {
            step();
        }
    }

    /** A thirtieth of a second. */
    public void step() {
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            if (held(block)) {
                block.x += (block.homeX - block.x) * PULL;
                block.y += (block.homeY - block.y) * PULL;
            } else {
                fly(block);
            }
            for (Block other : blocks.subList(0, i)) {
                collide(block, other);
            }
        }
    }

    public Grid draw() {
        Grid grid = new Grid(2 * width, height);
        // Backward, so that the word is drawn over any stray.
        for (int i = blocks.size() - 1; i >= 0; i--) {
            Block block = blocks.get(i);
            grid.write((int) Math.round(2 * block.x), (int) Math.round(block.y), "██", block.colour);
        }
        return grid;
    }

    private Block add() {
        Block block = new Block();
        block.x = chance.below(width);
        block.y = chance.below(height);
        fling(block);
        blocks.add(block);
        return block;
    }

    private void fling(Block block) {
        double angle = Math.toRadians(chance.below(360));
        double speed = chance.between(18, 42) / 100.0;
        block.speedX = speed * Math.cos(angle);
        block.speedY = speed * Math.sin(angle);
    }

    private boolean held(Block block) {
        return gathered && block.colour == Colours.WHITE;
    }

    private void fly(Block block) {
        if (block.x + block.speedX < 0 || block.x + block.speedX > width - 1) {
            block.speedX = -block.speedX;
        }
        if (block.y + block.speedY < 0 || block.y + block.speedY > height - 1) {
            block.speedY = -block.speedY;
        }
        block.x += block.speedX;
        block.y += block.speedY;
    }

    /** Equal blocks trade speeds along the side on which they meet; one that is held is a wall. */
    private void collide(Block one, Block other) {
        double apartX = other.x - one.x;
        double apartY = other.y - one.y;
        if (Math.abs(apartX) >= 1 || Math.abs(apartY) >= 1 || held(one)) {
            return;
        }
        boolean sideways = Math.abs(apartX) > Math.abs(apartY);
        if (held(other)) {
            one.speedX = sideways ? Math.copySign(one.speedX, -apartX) : one.speedX;
            one.speedY = sideways ? one.speedY : Math.copySign(one.speedY, -apartY);
        } else if (sideways && apartX * (one.speedX - other.speedX) > 0) {
            double speed = one.speedX;
            one.speedX = other.speedX;
            other.speedX = speed;
        } else if (!sideways && apartY * (one.speedY - other.speedY) > 0) {
            double speed = one.speedY;
            one.speedY = other.speedY;
            other.speedY = speed;
        }
    }
}
