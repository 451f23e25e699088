package parlour.games.texty.editor;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import parlour.games.texty.engine.Answers;
import parlour.games.texty.pack.Artwork;
import parlour.games.texty.pack.Column;
import parlour.games.texty.pack.Draft;
import parlour.games.texty.pack.Sheet;
import parlour.games.texty.pack.TableKind;

/** Names a draft's sprites, and keeps the monsters that use them in step. */
public final class Sprites {
    private static final int LONGEST_STEM = 30;

    private Sprites() {}

    public static Artwork blank() {
        return Artwork.blank(16, 8);
    }

    /** A name in plain letters, which every file system can hold, that takes the place of no other sprite. */
    public static String freshName(Draft draft, String from) {
        String plain = Answers.plain(from).replaceAll("[^a-z0-9]+", " ");
        String stem = plain.substring(0, Math.min(LONGEST_STEM, plain.length()))
                .strip()
                .replace(' ', '-');
        return FileNames.unused(
                stem.matches("[a-z].*") ? stem : "sprite",
                "-",
                name -> fault(draft, name).isPresent()
                        || Draft.ofBuiltIn().sprites().containsKey(name));
    }

    /** The key of the message that says why a sprite cannot have this name. */
    public static Optional<String> fault(Draft draft, String name) {
        if (draft.sprites().containsKey(name)) {
            return Optional.of("name.taken");
        }
        // A cell that holds a number means a built-in sprite.
        return FileNames.fault(name)
                .or(() -> Character.isLetter(name.codePointAt(0)) ? Optional.empty() : Optional.of("name.letter"));
    }

    public static Draft renamed(Draft draft, String from, String to) {
        Artwork artwork = Objects.requireNonNull(draft.sprites().get(from));
        return givenTo(draft, draft.usersOf(from), to).withoutSprite(from).withSprite(to, artwork);
    }

    /** Its monsters go back to a built-in one. */
    public static Draft deleted(Draft draft, String name) {
        String instead = Draft.ofBuiltIn().sprites().containsKey(name) ? name : "";
        return givenTo(draft, draft.usersOf(name), instead).withoutSprite(name);
    }

    public static Draft givenTo(Draft draft, List<Integer> monsters, String name) {
        Sheet sheet = draft.sheet(TableKind.MONSTERS);
        return draft.with(sheet.withCells(monsters, sheet.placeOf(Column.SPRITE), name));
    }
}
