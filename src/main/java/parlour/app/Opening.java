package parlour.app;

import parlour.ui.shell.ShellView;

/** What the window does once it has shown Home. */
interface Opening {
    Opening HOME = shell -> {};

    void in(ShellView shell);
}
