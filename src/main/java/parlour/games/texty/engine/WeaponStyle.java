package parlour.games.texty.engine;

/** What a weapon of Adventure gains and gives up. The hero keeps the best of each. */
public enum WeaponStyle {
    /** Two light blows a turn. */
    QUICK,
    /** Hits harder and through armour, but only after the monster has had its turn. */
    HEAVY,
    /** Holds a monster off for a turn, and keeps its fangs and spines away, at the cost of a point of protection. */
    LONG
}
