/** What editing a pack means, apart from any screen: changes and their undoing, painting, trials and the crash draft. */
@NullMarked
package parlour.games.texty.editor;

import org.jspecify.annotations.NullMarked;
