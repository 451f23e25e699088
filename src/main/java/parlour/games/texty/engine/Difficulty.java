package parlour.games.texty.engine;

/** How hard the monsters hit, and how soon the strong ones come. */
public enum Difficulty {
    EASY(108, 75),
    NORMAL(158, 90),
    HARD(190, 300);

    private final int attackPercent;

    /** How far up the pack's monsters the deepest rooms go, in percent. Above 100, the strongest come sooner. */
    final int reach;

    Difficulty(int attackPercent, int reach) {
        this.reach = reach;
        this.attackPercent = attackPercent;
    }

    Monster scale(Monster monster) {
        int attack = Math.min(Monster.MOST, (monster.attack() * attackPercent + 50) / 100);
        return new Monster(monster.name(), monster.hp(), attack, monster.sprite(), monster.description());
    }
}
