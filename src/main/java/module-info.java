// Parlour exports nothing. It is open so that FXML, Jackson and picocli reach a new game with no line here.
open module parlour {
    requires atlantafx.base;
    requires com.fasterxml.jackson.databind;
    requires com.ibm.icu;
    requires de.siegmar.fastcsv;
    requires info.picocli;
    requires java.desktop;
    requires java.logging;
    requires java.sql;
    requires javafx.controls;
    requires javafx.fxml;
    requires org.controlsfx.controls;
    requires org.jline.reader;
    requires org.jline.terminal.jni;
    requires org.jspecify;
    requires org.lwjgl.sdl;
    requires org.xerial.sqlitejdbc;
}
