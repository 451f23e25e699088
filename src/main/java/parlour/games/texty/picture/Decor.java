package parlour.games.texty.picture;

import java.util.List;
import parlour.core.Rng;

/** What tells one room from another. It follows from the room's number, so it is the same on every visit. */
record Decor(int room, int stone, int cloth, Feature feature, boolean leftTorch, boolean rightTorch) {
    enum Feature {
        BANNERS,
        MOSS,
        CARPET,
        PUDDLE,
        PILLARS
    }

    private static final List<Integer> STONES = List.of(0x8a8580, 0x76808f, 0x96826a, 0x748a78, 0x8f7470, 0x80788f);
    private static final List<Integer> CLOTHS = List.of(0xa8323a, 0x3854a8, 0x7a3c9a, 0x2f8a6a);

    static Decor of(int room) {
        Rng chance = Rng.stream(room, "decor");
        int torches = chance.below(4);
        return new Decor(
                room,
                chance.pick(STONES),
                chance.pick(CLOTHS),
                chance.pick(List.of(Feature.values())),
                torches != 0,
                torches != 1);
    }

    /** A fixed number from 0 to 1 for each place. */
    double grain(double across, double along) {
        long place = ((long) room * 1_009 + (long) Math.floor(across)) * 1_013 + (long) Math.floor(along);
        return new Rng(place).below(256) / 255.0;
    }
}
