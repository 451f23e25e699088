/** Reading stored matches and rounds: what can be asked, and what comes back. It never needs an engine. */
@NullMarked
package parlour.history;

import org.jspecify.annotations.NullMarked;
