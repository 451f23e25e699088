package parlour.games.texty.pack;

import java.util.List;

/** The four tables of a pack and their columns. */
final class Layouts {
    static final Column NAME = Column.single("Name", "monstername", "itemname");
    static final Column HP = Column.single("HP", "health", "hitpoints");
    static final Column ATTACK = Column.single("Attack", "damage");
    static final Column SPRITE = Column.single("Sprite", "spritenumber", "spriteno", "spritename");
    static final Column VALUE = Column.single("Value");
    static final Column KIND = Column.single("Kind", "type");
    static final Column QUESTION = Column.single("Question", "riddle");
    static final Column ANSWER = Column.repeating("Answer", "answers");
    static final Column HINT = Column.repeating("Hint", "hints");
    static final Column DESCRIPTION = Column.single("Description");

    static final Layout MONSTERS = new Layout("Monsters.txt", List.of(NAME, HP, ATTACK, SPRITE, DESCRIPTION), 3, 4);
    static final Layout ITEMS = new Layout("Items.txt", List.of(NAME, VALUE, KIND, DESCRIPTION), 3, 3);
    static final Layout RIDDLES = new Layout("Riddles.txt", List.of(QUESTION, ANSWER, HINT), 2, 2);
    static final Layout ROOMS = new Layout("Rooms.txt", List.of(DESCRIPTION), 1, 1);

    private Layouts() {}
}
