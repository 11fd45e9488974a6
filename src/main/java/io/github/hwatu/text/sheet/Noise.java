package io.github.hwatu.text.sheet;

import io.github.hwatu.internal.Text;
import io.github.hwatu.text.lines.Line;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that is known to mean nothing: plain signs, cheers, laughter, dates, times and round numbers. */
final class Noise {
    private static final int YEAR_DIGITS = 4;
    private static final String YEAR = "(?:19|20)\\d\\d";
    private static final String MONTH =
            "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\\.?";
    private static final String DAY = "\\d{1,2}(?:st|nd|rd|th)?";
    private static final String WEEKDAY =
            "[월화수목금토일](?:요일|\\))|(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:mon|tue|wed|thu|fri|sat|sun)\\)";
    static final String DATE = String.join(
            "|",
            YEAR + " ?[-./년] ?\\d{1,2} ?[-./월] ?\\d{1,2}(?: ?일|\\.)?",
            "\\d{1,2}[-./]\\d{1,2}(?:[-./](?:20)?\\d\\d)?(?![-./]?\\d|[점고배만천원]| [점고배](?![가-힣]))\\.?",
            "\\d{1,2} ?월 ?\\d{1,2} ?일",
            "(?:" + MONTH + " " + DAY + "|" + DAY + " " + MONTH + ")(?:,? " + YEAR + ")?(?![a-z점])",
            YEAR + "년(?: ?\\d{1,2}월)?",
            "20[1-4]\\d(?! ?[원점])",
            WEEKDAY);
    static final String TIME =
            "(?:(?:오전|오후|밤|저녁|새벽|at|[ap]m) ?)?(?:\\d{1,2}:\\d\\d(?::\\d\\d)?(?: ?[ap]m)?|\\d{1,2} ?시(?: ?\\d{1,2} ?분| ?반)?|\\d{1,2} ?[ap]m)";

    /** Numbers that count rounds, meetings or heads, and so are no money. */
    private static final String ORDINAL = String.join(
            "|",
            "(?:제 ?)?\\d{1,4} ?(?:번째 ?)?판째?",
            "(?:제 ?)?\\d{1,4} ?(?:번째|회차|회전|회|차전|차|부|국|라운드|일차|주년|명|인|rounds|players|st|nd|rd|th|r)(?![가-힣a-z])",
            "(?:round|game|hand|no|r)\\.? ?\\d{1,4}",
            "(?:첫째?|둘째|셋째|넷째|(?:첫|두|세|네) ?번째|막|마지막|다음) ?판");

    private static final String LAUGHTER =
            "(?:하하|호호|히히|흐흐|헤헤|크크)[하호히흐헤크]*|(?:lol|lmao|haha[ha]*|hehe[he]*|t_t)(?![a-z])";

    private static final String ANY = String.join("|", DATE, TIME, ORDINAL, LAUGHTER);
    private static final Pattern ANYWHERE = whole(ANY);

    /** It doesn't look behind itself, since TeaVM would then see past the start of a region and the JVM would not. */
    private static final Pattern FROM_HERE = Pattern.compile("(?:" + ANY + ")(?![0-9])");

    private static final Pattern LAUGH = Pattern.compile(LAUGHTER);
    private static final Pattern NUMBERING =
            Pattern.compile("\\(\\d{1,4}\\)|\\[\\d{1,4}]|\\d{1,4}(?: ?\\)|[.:](?!\\d)|\\ufe0f?\\u20e3)");
    private static final Pattern WHEN = whole(DATE + "|" + TIME);
    private static final Pattern AT_THE_END = Pattern.compile("[ (\\[](?:" + DATE + "|" + TIME + ")[ )\\]]*$");

    /** A rule of dashes, the empty cells of a spreadsheet, or the letters of laughter. */
    private static final String FILLING = "[-—―─━ㅡ=_*~.,:;+/|\"()\\[\\] ㅋㅎㅠㅜ^!]*";

    /** At most one date and one time. A bare number or a decimal is neither. */
    private static final Pattern NOTHING = Pattern.compile("(?![0-9]+$|[0-9]\\.[0-9]$)" + FILLING
            + Stream.of(WEEKDAY, DATE, WEEKDAY, TIME)
                    .map(part -> "(?:(?:" + part + ")" + FILLING + ")?")
                    .collect(Collectors.joining()));

    /** The fence around a block of Markdown, and the line that tells Excel a file's separator. */
    private static final Pattern FRAME = Pattern.compile("```[a-z]*|sep=.?");

    /** Signs that only part words, or that are words of a sheet. */
    private static final String PLAIN_SIGNS =
            " ,:;/.!()[]\"'“”‘’~-—―=+|·ㆍ…^&×✖→⇒➡➔⟶←⬅₩￦\\$ㅋㅎㅠㅜㅡ\u110f\u1112\ufe0f\u20e3\u200e\u200f";

    /** Bullets, arrows of several signs, and the star of a factor. */
    private static final Pattern PLAIN_MARKS = Pattern.compile("^[ >*•▪●○◦■▶①-⑳]+|[-=]>|<-|\\*\\*|\\*(?=[0-9])");

    /** The emoji that only cheer or weep. */
    private static final Pattern CHEERS = Pattern.compile("🎉|🎊|🎴|👏|👍|😀|😁|😂|🤣|😄|😆|😊|😢|😭|[♡♥❤]");

    /** It may be a date, but is too like an amount to be passed over as one. */
    private static final Pattern DECIMAL = Pattern.compile("(?<![0-9.])[0-9]\\.[1-9](?![0-9.]| ?[천만억])");

    /** These say "no", so a line that has one can't be read as if it did not. */
    private static final String DENIALS = "❌❎✗✘⛔✕" + "🚫".charAt(1);

    private Noise() {}

    private static Pattern whole(String regex) {
        return Pattern.compile("(?<![0-9a-z])(?:" + regex + ")(?![0-9])");
    }

    /** Whether a line has nothing but a rule of dashes, dates, times and laughter. */
    static boolean isNothing(String text) {
        // Most entries have one of these syllables, which no date has.
        return !hasAnyOf(text, "점판회광리")
                && (FRAME.matcher(text).matches()
                        || NOTHING.matcher(LAUGH.matcher(text).replaceAll("")).matches());
    }

    static boolean endsWithARule(String text) {
        return text.length() >= 3
                && Line.skip(text, text.length() - 3, c -> "-—―─━ㅡ=_".indexOf(c) >= 0) == text.length();
    }

    static boolean hasAnyOf(String text, String characters) {
        return Line.skip(text, 0, c -> characters.indexOf(c) < 0) < text.length();
    }

    static boolean hasLetter(String text, int from) {
        return Line.skip(text, from, c -> !Character.isLetter(c)) < text.length();
    }

    static String digitsOf(String text) {
        StringBuilder digits = new StringBuilder();
        text.chars().filter(c -> c >= '0' && c <= '9').forEach(c -> digits.append((char) c));
        return digits.toString();
    }

    /** The text without any kind of space at its ends. */
    static String trim(String text) {
        int end = text.length();
        while (end > 0 && Text.isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(Math.min(end, Line.skip(text, 0, Text::isSpace)), end);
    }

    /** Whether a text is nothing but dates, times and the name of a round. */
    static boolean isALabel(String text) {
        return (hasDigit(text) || hasAnyOf(text, "판요)y")) && start(text, SheetNames.NONE) == text.length();
    }

    static boolean hasDigit(String text) {
        return Line.skip(text, 0, c -> c < '0' || c > '9') < text.length();
    }

    static String withoutCheers(String text) {
        return CHEERS.matcher(text).replaceAll(" ");
    }

    /** The signs of a line that are in no name and are not known to mean nothing. */
    static String oddSigns(String text, SheetNames names) {
        if (Line.skip(text, 0, c -> c != '.' && (!isMark(c) || PLAIN_SIGNS.indexOf(c) >= 0)) == text.length()) {
            return "";
        }
        Matcher decimal = DECIMAL.matcher(text);
        StringBuilder odd = new StringBuilder(decimal.find() ? decimal.group() : "");
        for (char c : withoutCheers(PLAIN_MARKS.matcher(names.takenFrom(text)).replaceAll(""))
                .toCharArray()) {
            odd.append(isMark(c) && PLAIN_SIGNS.indexOf(c) < 0 ? String.valueOf(c) : "");
        }
        return odd.toString();
    }

    /** Whether a folded character is a space, a sign, part of an emoji, or a letter of laughter or tears. */
    static boolean isMark(char c) {
        return (!Character.isLetterOrDigit(c) && DENIALS.indexOf(c) < 0) || "ㅋㅎㅠㅜㅡㄷㅇㅊㆍ\u110f\u1112".indexOf(c) >= 0;
    }

    /** The end of the laughter that starts here; the same place if none does. */
    static int endOfLaughter(String text, int at) {
        return "하호히흐헤크lht".indexOf(text.charAt(at)) < 0 ? at : end(LAUGH, text, at);
    }

    static boolean isLaughter(String word) {
        return (word.length() > 1 && Line.skip(word, 0, c -> "ㅋㅎㅠㅜ".indexOf(c) >= 0) == word.length())
                || LAUGH.matcher(word).matches();
    }

    /** Where a line's own words start: after any bullet, round number, date and time. */
    static int start(String text, SheetNames names) {
        return skip(text, 0, names, true);
    }

    /** Where the next word starts that is no noise. */
    static int next(String text, int from, SheetNames names) {
        return skip(text, from, names, false);
    }

    private static int skip(String text, int from, SheetNames names, boolean numbered) {
        int at = from;
        while (at < text.length() && names.at(text, at) == null && !startsAFigure(text, at)) {
            char c = text.charAt(at);
            int end = numbered && (Character.isDigit(c) || c == '(' || c == '[') ? end(NUMBERING, text, at) : at;
            if (end == at && isMark(c)) {
                end = at + 1;
            } else if (!isMark(c)) {
                int round = endOfRound(text, at);
                end = Math.max(end, round > at ? round : end(FROM_HERE, text, at));
            }
            // "Mar 7" is no date where Mark plays.
            if (end == at
                    || (Character.isLetter(c)
                            && !isMark(c)
                            && names.hasOneLike(text.substring(at, TypedLine.endOfWord(text, at))))) {
                return at;
            }
            at = end;
        }
        return at;
    }

    /**
     * A minus straight before a number is its sign, unless it is the end of a rule of dashes. And a number that only
     * another follows is no date, unless it is a year.
     */
    private static boolean startsAFigure(String text, int at) {
        int end = endOfDigits(text, at);
        if (end > at) {
            int next = Line.skip(text, end, c -> c == ' ');
            return end - at != YEAR_DIGITS
                    && (next == text.length()
                            || endOfDigits(text, next) > next
                            || ",;|+".indexOf(text.charAt(next)) >= 0);
        }
        return text.charAt(at) == '-' && endOfDigits(text, at + 1) > at + 1 && (at == 0 || text.charAt(at - 1) != '-');
    }

    /**
     * The end of "3판", "제3판" or "3회", which is by far the commonest noise and needs no pattern; else the same place.
     */
    private static int endOfRound(String text, int at) {
        int start = text.startsWith("제", at) ? at + 1 : at;
        int end = endOfDigits(text, start);
        boolean isWhole =
                end + 1 == text.length() || (end + 1 < text.length() && TypedLine.parts(text.charAt(end + 1)));
        return end > start && end - start < YEAR_DIGITS && isWhole && "판회".indexOf(text.charAt(end)) >= 0
                ? end + 1
                : at;
    }

    static int endOfDigits(String text, int from) {
        return Line.skip(text, from, c -> c >= '0' && c <= '9');
    }

    /** The text without a date or a time at its end. */
    static String withoutWhen(String text) {
        return AT_THE_END.matcher(text).replaceFirst("");
    }

    static String withoutDates(String text) {
        return text.isEmpty() || endOfRound(text, 0) == text.trim().length()
                ? text
                : WHEN.matcher(text).replaceAll(" ");
    }

    /** Whether it has a figure that is no date, time or round number. */
    static boolean hasFigure(String text) {
        int end = endOfDigits(text, Line.skip(text, 0, c -> c < '0' || c > '9'));
        return hasDigit(text)
                && (text.startsWith("점", end) || hasDigit(ANYWHERE.matcher(text).replaceAll(" ")));
    }

    private static int end(Pattern pattern, String text, int at) {
        Matcher match = pattern.matcher(text).region(at, text.length());
        return match.lookingAt() ? match.end() : at;
    }
}
