/** Wires the program together by constructors. It is the only package that knows which games there are. */
@NullMarked
package parlour.app;

import org.jspecify.annotations.NullMarked;
