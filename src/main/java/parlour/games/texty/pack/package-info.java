/** Content packs: a folder of tables and sprites, read forgivingly into a pack or into a list of all its faults. */
@NullMarked
package parlour.games.texty.pack;

import org.jspecify.annotations.NullMarked;
