package io.github.hwatu.text.sheet;

import io.github.hwatu.internal.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a sheet holds that is no heading and no entry: marks, laughter, dates, times, round numbers and a chat's own words. */
final class Noise {
    private static final String YEAR = "(?:19|20)\\d\\d";
    private static final String MONTH =
            "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\\.?";
    private static final String DAY = "\\d{1,2}(?:st|nd|rd|th)?";
    private static final String DATE = String.join(
            "|",
            YEAR + " ?[-./년] ?\\d{1,2} ?[-./월] ?\\d{1,2}(?: ?일|\\.)?",
            "\\d{1,2}[-./]\\d{1,2}(?:[-./](?:20)?\\d\\d)?(?![-./]?\\d|[점고배만천원]| [점고배](?![가-힣]))\\.?",
            "\\d{1,2} ?월 ?\\d{1,2} ?일",
            "(?:" + MONTH + " " + DAY + "|" + DAY + " " + MONTH + ")(?:,? " + YEAR + ")?(?![a-z점])",
            YEAR + "년(?: ?\\d{1,2}월)?",
            "20[1-4]\\d(?! ?[원점])",
            "[월화수목금토일](?:요일|\\))|(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:mon|tue|wed|thu|fri|sat|sun)\\)");
    private static final String TIME =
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

    private static final Pattern ANYWHERE = whole(String.join("|", DATE, TIME, ORDINAL, LAUGHTER));
    private static final Pattern LAUGH = Pattern.compile(LAUGHTER);
    private static final Pattern NUMBERING =
            Pattern.compile("\\(\\d{1,4}\\)|\\[\\d{1,4}]|\\d{1,4}(?: ?\\)|[.:](?!\\d)|\\ufe0f?\\u20e3)");
    private static final Pattern AT_THE_END = Pattern.compile("[ (\\[](?:" + DATE + "|" + TIME + ")[ )\\]]*$");

    /** How KakaoTalk starts a line: as copied from a computer, as exported from a phone, and as exported to a spreadsheet. */
    private static final Pattern CHAT = Pattern.compile(String.join(
            "|",
            " *\"?\\[[^\\]]{1,60}] ?\\[(?:" + TIME + ")]",
            " *\"?(?:(?:" + DATE + "),? )?(?:" + TIME + "), [^:]{1,60} :(?= |$)",
            " *(?:" + DATE + ") (?:" + TIME + "),\"[^\"]{1,60}\","));

    private static final int LONGEST_CHAT_PREFIX = 120;

    /** What a chat or a spreadsheet writes of its own accord, with a player's name or a sign in it. */
    private static final Pattern NOTICE = Pattern.compile(
            "님과 카카오톡 대화|님의 카카오톡 대화|님이 들어왔습니다|님이 나갔습니다|님을 초대|joined this chatroom|left this chatroom|kakaotalk chats with");

    /** These say "no", so a line that has one can't be read as if it did not. */
    private static final String DENIALS = "❌❎✗✘⛔✕" + "🚫".charAt(1);

    private Noise() {}

    private static Pattern whole(String regex) {
        return Pattern.compile("(?<![0-9a-z])(?:" + regex + ")(?![0-9])");
    }

    static String withoutChatPrefix(String typed) {
        Matcher prefix = CHAT.matcher(Text.fold(typed.substring(0, Math.min(typed.length(), LONGEST_CHAT_PREFIX))));
        return prefix.lookingAt() ? typed.substring(prefix.end()) : typed;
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
        return word.matches("[ㅋㅎㅠㅜ]{2,}") || LAUGH.matcher(word).matches();
    }

    static boolean isNotice(String text) {
        return NOTICE.matcher(text).find();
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
                end = Math.max(end, end(ANYWHERE, text, at));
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

    /** A minus straight before a number is its sign, unless it is the end of a rule of dashes. */
    private static boolean startsAFigure(String text, int at) {
        return text.charAt(at) == '-'
                && at + 1 < text.length()
                && Character.isDigit(text.charAt(at + 1))
                && (at == 0 || text.charAt(at - 1) != '-');
    }

    /** The text without a date or a time at its end. */
    static String withoutWhen(String text) {
        return AT_THE_END.matcher(text).replaceFirst("");
    }

    /** The text with a space for each date, time and round number. */
    static String without(String text) {
        return ANYWHERE.matcher(text).replaceAll(" ");
    }

    private static int end(Pattern pattern, String text, int at) {
        Matcher match = pattern.matcher(text).region(at, text.length());
        return match.lookingAt() ? match.end() : at;
    }
}
