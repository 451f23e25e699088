/** What every screen shares: its base class, and the services that view-models are given. */
@NullMarked
package parlour.ui;

import org.jspecify.annotations.NullMarked;
