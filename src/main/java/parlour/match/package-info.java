/** The one layer between every engine and everything else: it checks, applies and records inputs, and resumes from the record. It names what it needs of storage and leaves the how to {@code parlour.storage}. */
@NullMarked
package parlour.match;

import org.jspecify.annotations.NullMarked;
