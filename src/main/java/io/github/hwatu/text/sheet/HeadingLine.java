package io.github.hwatu.text.sheet;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.internal.Text;
import io.github.hwatu.text.lines.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The headings that one line has, in any number, and the words that are left beside them. */
final class HeadingLine {
    /** What may stand between a heading's word and its value. A minus must not touch the figure. */
    private static final Pattern JOINT =
            Pattern.compile("(?:은|는|이(?![십백천만])|가|에)?" + Regex.upTo(20, "[ :=,;/()\\[\\]\"→~]|->?(?![0-9])|is "));

    private static final Pattern ENDING =
            Pattern.compile("(?:으로|로|입니다|이다|이고|임|씩|짜리|까지)?(?: ?(?:함|하자|합니다|올림|내림|인상|변경|바꿈))?");
    private static final Pattern PER_POINT = Pattern.compile(" ?(?:/|per|a|each) ?(?:점|point|pt)(?![a-z])");
    private static final Pattern NO_LIMIT = Pattern.compile("(?:상한|한도|limit)[ :=]*(?:없음|없이|none)|no limit|무제한");
    private static final Pattern AROUND_NAMES = Pattern.compile("^ *=|[(\\[] *$");
    private static final Pattern EVERYBODY = Pattern.compile("(?:각자|각|모두|each|all)? ?");

    /** One heading: its figure or its words, and for a purse its owner, or null for everybody. */
    static final class Item {
        final Heading heading;
        final long figure;
        final @Nullable String words;

        Item(Heading heading, long figure, @Nullable String words) {
            this.heading = heading;
            this.figure = figure;
            this.words = words;
        }
    }

    final List<Item> items = new ArrayList<>();

    /** The players' names as they were typed, and all that follows the word for them. */
    private @Nullable String players;

    private String afterTheWord = "";

    private final TypedLine line;
    private final String text;
    private final SheetNames names;
    private final boolean mayNamePlayers;
    private final boolean loosely;
    private final List<String> leftover = new ArrayList<>();

    private HeadingLine(TypedLine line, SheetNames names, boolean mayNamePlayers, boolean loosely) {
        this.line = line;
        this.text = line.text;
        this.names = names;
        this.mayNamePlayers = mayNamePlayers;
        this.loosely = loosely;
    }

    static HeadingLine scan(TypedLine line, SheetNames names, boolean mayNamePlayers) {
        HeadingLine loose = new HeadingLine(line, names, mayNamePlayers, true).scan();
        return loose.leftover.isEmpty() || loose.isEmpty()
                ? loose
                : new HeadingLine(line, names, mayNamePlayers, false).scan();
    }

    /** Whether the name that stands here is followed by its purse. */
    static boolean startsWithAPurse(TypedLine line, int at, SheetNames names) {
        return new HeadingLine(line, names, false, false).purseAfterName(at, false) >= 0;
    }

    @Nullable
    Roster roster() {
        return players == null
                ? null
                : new Roster(line, AROUND_NAMES.matcher(players).replaceAll(""), afterTheWord);
    }

    boolean isEmpty() {
        return items.isEmpty() && players == null;
    }

    /** Whether the line is one of headings. The name of a game among other words is only a title. */
    boolean isHeading() {
        Set<Heading> weak = leftover.isEmpty()
                ? EnumSet.of(Heading.FROM_HERE)
                : EnumSet.of(Heading.FROM_HERE, Heading.GAME, Heading.VERSION);
        return players != null || items.stream().anyMatch(item -> !weak.contains(item.heading));
    }

    boolean has(Heading heading) {
        return heading == Heading.PLAYERS ? players != null : items.stream().anyMatch(item -> item.heading == heading);
    }

    String leftover() {
        return Text.spaced(leftover);
    }

    private HeadingLine scan() {
        for (int at = Noise.start(text, names); at < text.length(); at = Noise.next(text, at, names)) {
            int end = headingAt(at, true);
            if (end < 0) {
                end = endOfWord(at);
                leftover.add(text.substring(at, end));
            }
            at = end;
        }
        return this;
    }

    private int endOfWord(int at) {
        return Line.skip(text, at + 1, c -> !TypedLine.parts(c) && c != '(' && c != '[');
    }

    /** Where the heading that starts here ends; -1 if none starts here. It is noted only if it is to be kept. */
    private int headingAt(int at, boolean keep) {
        for (Heading heading : match(Heading.ANY, at) == null ? List.<Heading>of() : List.of(Heading.values())) {
            Matcher word = match(heading.plain, at);
            if (word == null && loosely) {
                word = match(heading.loose, at);
            }
            int end = word == null ? -1 : valueOf(heading, word, keep);
            if (end >= 0) {
                return end;
            }
        }
        Matcher noLimit = match(NO_LIMIT, at);
        if (noLimit != null) {
            return note(keep, new Item(Heading.LIMIT, Long.MAX_VALUE, null), noLimit.end());
        }
        return names.at(text, at) != null ? purseAfterName(at, keep) : stakeBeforeWord(at, keep);
    }

    private int valueOf(Heading heading, Matcher word, boolean keep) {
        int value = after(JOINT, word.end());
        return switch (heading) {
            case GAME -> endsCleanly(word.end()) ? note(keep, new Item(heading, 0, word.group(1)), word.end()) : -1;
            case VERSION, STAKE, LIMIT, GWANG_PRICE -> amount(heading, null, value, keep);
            case PLAYERS -> mayNamePlayers && players == null && !isLetter(word.end()) ? players(word.end(), keep) : -1;
            case FROM_HERE -> endsCleanly(word.end()) ? note(keep, new Item(heading, 0, null), word.end()) : -1;
            case PURSE -> purses(value, keep);
            case RULE -> isLetter(word.end()) && text.charAt(word.end()) > 'z' ? -1 : rules(value, keep);
        };
    }

    private int amount(Heading heading, @Nullable String owner, int at, boolean keep) {
        Amount amount = Amount.at(text, at);
        int end = amount == null ? -1 : after(ENDING, after(PER_POINT, amount.end));
        return amount != null && endsCleanly(end) ? note(keep, new Item(heading, amount.coins, owner), end) : -1;
    }

    /** As in "100 a point". */
    private int stakeBeforeWord(int at, boolean keep) {
        Amount amount = Amount.at(text, at);
        return amount != null && match(PER_POINT, amount.end) != null ? amount(Heading.STAKE, null, at, keep) : -1;
    }

    private int players(int from, boolean keep) {
        if (!keep) {
            return from;
        }
        int end = nextHeading(from);
        players = line.typed.substring(from, end);
        afterTheWord = line.typed.substring(from);
        return end;
    }

    /** Each name with its coins, or coins alone for everybody. */
    private int purses(int from, boolean keep) {
        int end = -1;
        for (int at = from; at < text.length(); at = after(JOINT, end)) {
            String name = names.at(text, at);
            int next = name == null ? -1 : amount(Heading.PURSE, name, after(JOINT, at + name.length()), keep);
            if (next < 0) {
                break;
            }
            end = next;
        }
        return end >= 0 ? end : amount(Heading.PURSE, null, after(EVERYBODY, from), keep);
    }

    /** As in "엄마 밑천 5000". */
    private int purseAfterName(int at, boolean keep) {
        String name = requireNonNull(names.at(text, at));
        Matcher word = match(Heading.PURSE.plain, after(JOINT, at + name.length()));
        return word == null ? -1 : amount(Heading.PURSE, name, after(JOINT, word.end()), keep);
    }

    /** A rule's name is in Latin letters. Its own first word is never another heading. */
    private int rules(int from, boolean keep) {
        if (from == text.length() || text.charAt(from) < 'a' || text.charAt(from) > 'z') {
            return -1;
        }
        int end = keep ? nextHeading(endOfWord(from)) : from;
        return note(keep, new Item(Heading.RULE, 0, text.substring(from, end)), end);
    }

    /** The start of the next word that begins a heading, or the end of the line. */
    private int nextHeading(int from) {
        int at = from;
        while (at < text.length()) {
            at = Line.skip(text, at, c -> TypedLine.parts(c) || c == '(' || c == '[');
            if (at < text.length()
                    && (match(Heading.PURSE.plain, at) != null || headingAt(at, false) >= 0)
                    && match(Heading.PLAYERS.loose, at) == null
                    && match(Heading.FROM_HERE.plain, at) == null
                    && !isPartOfAName(at)) {
                return at;
            }
            at = at < text.length() ? endOfWord(at) : at;
        }
        return text.length();
    }

    /** A name such as 밑천왕 or 사람들 starts with a heading's word and is none. */
    private boolean isPartOfAName(int at) {
        Matcher purse = match(Heading.PURSE.plain, at);
        return match(Heading.PLAYERS.plain, at) != null || (purse != null && isLetter(purse.end()));
    }

    /** A value ends at a mark, or where the next heading runs on. */
    private boolean endsCleanly(int end) {
        return !isLetter(end) || Arrays.stream(Heading.values()).anyMatch(heading -> match(heading.plain, end) != null);
    }

    private boolean isLetter(int at) {
        return at < text.length() && Character.isLetter(text.charAt(at)) && !Noise.isMark(text.charAt(at));
    }

    private int note(boolean keep, Item item, int end) {
        if (keep) {
            items.add(item);
        }
        return end;
    }

    private @Nullable Matcher match(Pattern pattern, int at) {
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        return matcher.lookingAt() ? matcher : null;
    }

    private int after(Pattern optional, int at) {
        Matcher matcher = match(optional, at);
        return matcher == null ? at : matcher.end();
    }
}
