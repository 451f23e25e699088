package parlour.core;

/**
 * Names one set of {@link Rules} in stored data.
 *
 * @param version raised whenever the same setup, seed and inputs could play out differently
 */
public record RulesKey(String game, String mode, int version) {
    /** The mode that every game has. */
    public static final String CLASSIC = "classic";
}
