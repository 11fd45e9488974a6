package io.github.hwatu.text.sheet;

import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.lines.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The line of players. It can be read in several ways, and the sheet takes the first under which all of it makes sense.
 */
final class Roster {
    enum Reading {
        /** What stands in quotes is one name, whatever is in it. */
        QUOTED,
        /** A word for each player, without the words and signs that only stand between two names. */
        PLAIN,
        /** The same, with names parted by a sign or a particle within a word too. */
        PARTED,
        /** Only commas and the like part the names, so one may have a space. */
        GROUPED,
        /** Every word up to the end of the line is a player. */
        LITERAL
    }

    private static final List<String> BETWEEN = List.of("and", "vs", "vs.", "versus", "대", "그리고");
    private static final Pattern QUOTED = Pattern.compile("[\"“]([^\"“”]*)[\"”]");
    private static final Pattern QUOTES = Pattern.compile("[\"“”]");
    private static final Pattern COMMAS = Pattern.compile("[,;/:，；／：]");
    private static final Pattern BRACKETED = Pattern.compile("^[ :=]*[(\\[]([^()\\[\\]]*)[)\\]]$");
    private static final Pattern SIGNS = Pattern.compile("[\\p{P}\\p{Sm}^ㆍ]+");
    private static final Pattern HEAD_COUNT = Pattern.compile("[(\\[]?총?[0-9]+(?:명|인)[)\\]]?");
    private static final Pattern INNER_SIGN = Pattern.compile("[&+|·•ㆍ=~＆＋｜]|(?<=[가-힣])(?:[-.]|[vV][sS])(?=[가-힣])");

    /** What follows a name and has no letter, digit or closing bracket, and any laughter after that. */
    private static final Pattern LAST_MARKS = Pattern.compile("(?<=[가-힣A-Za-z]{2})(?=\\P{L}*[ㅋㅎ]*$)[^0-9)\\]]*$");

    private static final List<String> BEFORE_A_NAME =
            List.of("큰", "작은", "우리", "새", "외", "친", "big", "little", "old", "young", "mr", "mrs", "ms", "dr");
    private static final List<String> AFTER_A_NAME = List.of("씨", "님", "서방", "jr", "jr.", "sr", "sr.");

    final TypedLine line;

    /** The names alone, and all that follows the heading's word. */
    private final String names;

    private final String rest;
    private final List<List<String>> groups;

    /** Whether its line is a heading, or has only the names, or is a top row or an entry that is still to be read. */
    private final boolean hasItsWord;

    private final boolean hasItsOwnLine;

    Roster(TypedLine line, String names, String rest) {
        this(line, names, rest, true, true);
    }

    private Roster(TypedLine line, String names, String rest, boolean hasItsWord, boolean hasItsOwnLine) {
        this.hasItsWord = hasItsWord;
        this.hasItsOwnLine = hasItsOwnLine;
        this.line = line;
        this.names = names;
        this.rest = rest;
        this.groups = groups(names);
    }

    static Roster ofNamesAlone(TypedLine line) {
        return new Roster(line, line.typed, line.typed, false, true);
    }

    /** The players that a top row or an entry has. */
    static Roster within(TypedLine line, List<String> players) {
        String quoted = Text.spaced(Lists.map(players, name -> '"' + name + '"'));
        return new Roster(line, quoted, quoted, false, false);
    }

    /** Whether this line is the line of players, and nothing else. */
    boolean isOn(TypedLine other) {
        return other == line && hasItsOwnLine;
    }

    boolean hasItsWord() {
        return hasItsWord;
    }

    List<Reading> readings() {
        return hasItsOwnLine ? List.of(Reading.values()) : List.of(Reading.QUOTED);
    }

    List<String> read(Reading reading) {
        List<String> plain = groups.stream().flatMap(List::stream).collect(Collectors.toList());
        return switch (reading) {
            case QUOTED -> quoted(plain);
            case PLAIN -> plain;
            case PARTED -> parted(plain);
            case GROUPED -> groups.size() > 1 ? Lists.map(groups, Text::spaced) : plain;
            case LITERAL -> words(rest);
        };
    }

    /** Warns of what the reading that was taken leaves in doubt. The entries have been read by then. */
    void doubt(Reading reading, SheetNames taken, Doubts doubts) {
        if (!hasItsOwnLine) {
            return;
        }
        List<String> plain = read(Reading.PLAIN);
        for (String name : taken.all()) {
            boolean isSure = reading == Reading.PARTED
                    || names.replace('“', '"').replace('”', '"').contains('"' + name + '"');
            boolean isOdd = !isSure && (!plain.contains(name) || (!taken.isUsed(name) && mayBeNoOneName(name)));
            if (isOdd) {
                doubts.add(
                        line,
                        SheetDoubts.NAME_TAKEN_WHOLE.of(
                                Text.quote(name), taken.all().size()));
            }
        }
        if (reading != Reading.GROUPED
                && (reading != Reading.QUOTED || taken.all().equals(plain))) {
            mayBeOneName(plain)
                    .ifPresent(words -> doubts.add(line, SheetDoubts.NAME_IN_TWO_WORDS.of(Text.quote(words))));
        }
    }

    private static boolean mayBeNoOneName(String name) {
        return INNER_SIGN.matcher(name).find()
                || Noise.isLaughter(name)
                || !name.matches("[\\p{L}0-9][\\p{L}\\p{M}0-9.'-]*");
    }

    /** A spreadsheet's cell with several names has quotes too, and a comma in them. */
    private List<String> quoted(List<String> plain) {
        List<String> found = new ArrayList<>();
        int from = 0;
        for (Matcher name = QUOTED.matcher(names); name.find(); from = name.end()) {
            if (name.group(1).contains(",") || name.group(1).trim().isEmpty()) {
                return plain;
            }
            found.addAll(new Roster(line, names.substring(from, name.start()), "").read(Reading.PLAIN));
            found.add(name.group(1).trim());
        }
        return from == 0 ? plain : Lists.concat(found, new Roster(line, names.substring(from), "").read(Reading.PLAIN));
    }

    private Optional<String> mayBeOneName(List<String> words) {
        for (List<String> group : groups) {
            if (groups.size() > 1 && group.size() > 1) {
                return Optional.of(Text.spaced(group));
            }
        }
        for (int i = 1; i < words.size() && groups.size() == 1; i++) {
            if (BEFORE_A_NAME.contains(Text.fold(words.get(i - 1)).replace(".", ""))
                    || AFTER_A_NAME.contains(Text.fold(words.get(i)))) {
                return Optional.of(words.get(i - 1) + " " + words.get(i));
            }
        }
        return Optional.empty();
    }

    /** The words of the names, in the groups that commas, signs and words such as "vs" make. */
    private static List<List<String>> groups(String names) {
        List<List<String>> groups = new ArrayList<>();
        List<String> words = words(COMMAS.matcher(unwrapped(names)).replaceAll(" & "));
        List<String> group = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            String word = Text.fold(words.get(i));
            boolean between = i > 0 && i < words.size() - 1 && BETWEEN.contains(word);
            if (between || SIGNS.matcher(word).matches()) {
                groups.add(group);
                group = new ArrayList<>();
            } else if (!Noise.isLaughter(word) && !HEAD_COUNT.matcher(word).matches()) {
                group.add(words.get(i));
            }
        }
        groups.add(group);
        return Lists.filter(groups, each -> !each.isEmpty());
    }

    /** The names without quotes, brackets around them all, or marks straight after the last. */
    private static String unwrapped(String text) {
        String bare =
                BRACKETED.matcher(QUOTES.matcher(text).replaceAll(" ").trim()).replaceFirst("$1");
        int lastWord = bare.lastIndexOf(' ') + 1;
        return bare.substring(0, lastWord)
                + LAST_MARKS.matcher(bare.substring(lastWord)).replaceFirst("");
    }

    private static List<String> parted(List<String> words) {
        List<String> parts =
                words(INNER_SIGN.matcher(Text.spaced(words)).replaceAll(" ").replaceAll("[-()\\[\\].!]", " "));
        return Lists.tabulate(
                parts.size(),
                i -> i == parts.size() - 1
                        ? parts.get(i)
                        : parts.get(i).replaceFirst("(?<=.)(?:랑|와|과|하고)$|(?<=..)이랑$", ""));
    }

    private static List<String> words(String typed) {
        String text = Text.fold(typed);
        List<String> words = new ArrayList<>();
        for (int start = Line.skip(text, 0, TypedLine::parts); start < text.length(); ) {
            int end = TypedLine.endOfWord(text, start);
            words.add(typed.substring(start, end));
            start = Line.skip(text, end, TypedLine::parts);
        }
        return words;
    }
}
