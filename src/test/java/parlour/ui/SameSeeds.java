package parlour.ui;

import java.util.function.LongSupplier;
import parlour.core.Rng;
import parlour.core.Seeds;

/** Fresh seeds that are the same in every run, so that no test passes by luck. */
public final class SameSeeds {
    private SameSeeds() {}

    public static LongSupplier supplier() {
        Rng rng = Rng.stream(1, "tests");
        return () -> Seeds.shortOne(rng);
    }
}
