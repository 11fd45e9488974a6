package io.github.hwatu.text.sheet;

import io.github.hwatu.internal.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What KakaoTalk writes of its own accord. */
final class Chat {
    private static final String WHEN = "(?:(?:" + Noise.DATE + "),? )?(?:" + Noise.TIME + ")";
    private static final int LONGEST_PREFIX = 120;

    /** How a message starts: as copied from a computer, as exported from a phone, and as exported to a spreadsheet. */
    private static final Pattern PREFIX = Pattern.compile(String.join(
            "|",
            " *\"?\\[.{1,60}?] ?\\[(?:" + Noise.TIME + ")]",
            " *\"?" + WHEN + ", .{1,60}? :(?= |$)",
            " *" + WHEN + ",\"[^\"]{1,60}\","));

    private static final Pattern HEADER = Pattern.compile(String.join(
            "|",
            "(?:kakao)?talk_[^ ]*(?: [0-9:.-]+)?\\.(?:txt|csv)",
            ".* 카카오톡 대화|kakaotalk chats with .*|date,user,message",
            "(?:저장한 날짜|date saved) ?: ?" + WHEN,
            ".*님(?:이 들어왔|이 나갔|을 초대(?:했|하였))습니다\\.?|.* (?:joined|left) this chatroom\\.?"));

    private static final Pattern PLACEHOLDER = Pattern.compile(
            "[\"(<]?(?:사진(?: [0-9]+장)?|이모티콘|동영상|음성메시지|삭제된 메시지입니다\\.?|(?:[0-9]+ )?photos?|emoticons?|videos?)[\")>]?");

    private Chat() {}

    /** Every prefix has a bracket, a colon or a quote, so most lines need no search for one. */
    static String withoutPrefix(String typed) {
        if (!Noise.hasAnyOf(typed, "[:\"［：＂")) {
            return typed;
        }
        Matcher prefix = PREFIX.matcher(Text.fold(typed.substring(0, Math.min(typed.length(), LONGEST_PREFIX))));
        return prefix.lookingAt() ? typed.substring(prefix.end()) : typed;
    }

    /** Whether it is a header or a notice, or after a prefix the word that stands for a picture. */
    static boolean isItsOwnLine(String text, boolean hasPrefix) {
        return text.length() < 2 * LONGEST_PREFIX
                && (hasPrefix ? PLACEHOLDER : HEADER).matcher(text).matches();
    }
}
