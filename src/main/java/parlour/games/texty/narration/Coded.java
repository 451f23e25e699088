package parlour.games.texty.narration;

/** Text whose colour codes and line breaks are meant as such. */
record Coded(String text) {}
