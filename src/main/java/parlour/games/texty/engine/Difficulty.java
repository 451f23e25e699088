package parlour.games.texty.engine;

/** How hard the monsters hit. */
public enum Difficulty {
    EASY(95),
    NORMAL(135),
    HARD(180);

    private final int attackPercent;

    Difficulty(int attackPercent) {
        this.attackPercent = attackPercent;
    }

    Monster scale(Monster monster) {
        int attack = Math.min(Monster.MOST, (monster.attack() * attackPercent + 50) / 100);
        return new Monster(monster.name(), monster.hp(), attack, monster.sprite(), monster.description());
    }
}
