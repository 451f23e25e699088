/** The data folder: its files and locks, the settings, and writing a file safely. */
@NullMarked
package parlour.storage.folder;

import org.jspecify.annotations.NullMarked;
