/** What a game offers to games night, the rivals' ladder and the daily challenge. */
@NullMarked
package parlour.presets;

import org.jspecify.annotations.NullMarked;
