/** What a class made of a pack's questions, from their recorded runs. */
@NullMarked
package parlour.games.texty.report;

import org.jspecify.annotations.NullMarked;
