/** The command line's shared parts: prompts, common options, and the commands that belong to no game. */
@NullMarked
package parlour.terminal;

import org.jspecify.annotations.NullMarked;
