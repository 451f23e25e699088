package parlour.games.texty.parser;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a command's first words ask for, with every way of saying it. The first is the one that is suggested and completed. */
enum Intent {
    FORWARD("forward|f|forwards|ahead|straight|straight on|on|onward|continue|keep going|carry on|proceed"),
    LEFT("left|l"),
    RIGHT("right|r"),
    BACK("back|b|backward|backwards|behind|around|round|return"),
    GO("go|move|walk|turn|head|step|enter|travel|leave|exit|get out|way out"),
    EXPLORE("explore"),
    ATTACK("attack|a|hit|fight|kill|strike|stab|slay|punch|kick|swing|slash|shoot"),
    DEFEND("defend|d|block|parry|guard|dodge|shield|duck"),
    FLEE("flee|run|run away|retreat|escape|get me out"),
    TAKE("take|t|get|grab|pick up|pick|loot|collect"),
    DROP("drop|put down|discard"),
    WIELD("wield|equip|hold|switch to|switch|draw"),
    WEAR("wear|put on"),
    DRINK("drink|quaff|heal|eat"),
    USE("use|throw|pour|toss"),
    UNLOCK("unlock|open"),
    ANSWER("answer|say|guess"),
    GIVE_UP("give up|pass|surrender|skip"),
    BET("bet|wager|gamble"),
    MARK("mark|chalk|write"),
    LOOK("look|look around|where am i|where are we|where is this|where can i go|what is here|whats here|what do i see"
            + "|describe|search|exits|doors|listen|smell|what was the question|repeat the question"
            + "|what was the riddle|what is the riddle|whats the riddle|repeat the riddle|say that again|is anyone here"
            + "|is anyone there|how strong is|what is its weakness|whats its weakness|weakness"),
    EXAMINE("examine|x|look at|inspect|read|look in|look under|look behind|check|study|what is|whats"),
    INVENTORY("inventory|i|inv|bag|items|what do i have|what am i carrying|status|stats|health|hp|who am i"
            + "|how am i|score|backpack|how much health|how much hp|how many hp|am i hurt"),
    MAP("map|m"),
    HELP("help|commands|h|instructions|how to play|what can i do|what can i type|what are the commands|rules"),
    HINT("hint|clue|what now|now what|what next|what do i do|what should i do|stuck|im stuck|am stuck|im lost|am lost"
            + "|a hint|a clue|another hint|help me|where should i go|where do i go|which way"
            + "|how many letters|first letter|whats the first letter|what is the first letter"),
    AGAIN("again|g|repeat"),
    QUIT("quit|save|exit game|stop playing"),

    // These are understood, but never suggested.
    COMPASS("north|south|east|west|n|s|e|w"),
    UNSURE(
            "dont know|do not know|dunno|no idea|have no idea|idk|not sure|im not sure|no clue|too hard|this is too hard|this is hard"
                    + "|how many guesses|how many tries|what happens if|what if i"),
    THINK("hm|hmm|hmmm|um|er|think|thinking|hang on|another one|another riddle|next riddle|who are you"),
    GOAL(
            "win|what is the goal|whats the goal|where is the exit|wheres the exit|where the exit is|where is the way out"),
    DIAGONAL("northeast|northwest|southeast|southwest|ne|nw|se|sw"),
    SNEAK("sneak|creep|slip past|tiptoe"),
    STAIRS("up|down|upstairs|downstairs|climb|jump|swim|fly|dig"),
    TALK("talk|talk to|speak|speak to|ask|hello|hi|hey|greet|shout|yell|sing|thanks|thank you|be friends|befriend"),
    WAIT("wait|rest|sleep|sit|hide|z"),
    UNDO("undo|restart|load"),
    MAGIC("cast|pray|xyzzy|spell|magic"),
    HANDLE("touch|push|pull|lift|break|smash|light|burn|feel|press|knock|close|climb on|sit on|ring|play");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<String> phrases;

    Intent(String phrases) {
        this.phrases = List.of(phrases.split("\\|"));
    }

    /** An intent, and what is left of the command after its phrase. */
    record Heard(Intent intent, String rest) {}

    /** The intent whose longest phrase starts these plain words. */
    static Optional<Heard> in(String words) {
        Heard best = null;
        for (Intent intent : values()) {
            for (String phrase : intent.phrases) {
                if (words.startsWith(phrase)
                        && (words.length() == phrase.length() || words.charAt(phrase.length()) == ' ')) {
                    String rest = words.substring(phrase.length()).strip();
                    best = best == null || rest.length() < best.rest().length() ? new Heard(intent, rest) : best;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** Those that can be suggested in this mode. */
    static List<Intent> usable(boolean adventure) {
        return Stream.of(values())
                .filter(intent -> intent.compareTo(COMPASS) < 0 && (adventure || (intent != BET && intent != EXPLORE)))
                .toList();
    }

    boolean isAboutItems() {
        return EnumSet.of(TAKE, DROP, WIELD, WEAR, DRINK, USE, EXAMINE).contains(this);
    }

    /** Whether the rest of the line is the player's own words. */
    boolean quotes() {
        return this == ANSWER || this == MARK;
    }
}
