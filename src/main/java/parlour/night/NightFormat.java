package parlour.night;

/** How a night finds its winner. */
public enum NightFormat {
    /** Everyone meets everyone in each game. */
    LEAGUE,
    KNOCKOUT
}
