package parlour.ui.history.filter;

/** The stretches of time on offer. */
public enum Dates {
    ANY,
    TODAY,
    YESTERDAY,
    WEEK,
    MONTH,
    YEAR,
    BETWEEN
}
