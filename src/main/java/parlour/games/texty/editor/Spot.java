package parlour.games.texty.editor;

import parlour.games.texty.pack.Fault;
import parlour.games.texty.pack.Inspection;
import parlour.games.texty.pack.PackFiles;
import parlour.games.texty.pack.TableKind;

/**
 * A place in a draft: a table's cell or a sprite's frame.
 *
 * @param row or the frame; -1 for none in particular
 * @param sprite its name, or an empty string in a table
 */
public record Spot(Section section, int row, int column, String sprite) {
    public static Spot cell(TableKind tableKind, int row, int column) {
        return new Spot(Section.of(tableKind), row, column, "");
    }

    public static Spot frame(String sprite, int frame) {
        return new Spot(Section.SPRITES, frame, 0, sprite);
    }

    public static Spot of(Inspection.Finding finding) {
        Fault fault = finding.fault();
        return TableKind.ofFile(fault.file())
                .map(tableKind -> cell(tableKind, finding.row(), Math.max(0, fault.cell())))
                .orElseGet(() -> frame(PackFiles.spriteAt(fault.file()).orElse(""), 0));
    }
}
